package dogwatch.app.cli;

import static java.util.Objects.requireNonNullElse;

import com.google.inject.Guice;
import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.runs.ScenarioRuns;
import dogwatch.app.host.runs.StoryExplorer;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.StoryFlag;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.lang3.math.NumberUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs whole watches with the AI crew and no window. */
@Command(
        name = "run",
        description =
                "Has AI crew play the watch at full speed. Each run adds 1 to the seed. Saves nothing unless given --data-dir.")
final class ScenarioRunCommand extends Subcommand {
    @Mixin
    RunOptions options = new RunOptions();

    @Parameters(paramLabel = "NAME|FILE", description = "An id from 'dogwatch scenario list', or a file.")
    String scenario = "";

    @Option(
            names = "--idle",
            paramLabel = "SEAT",
            description = "A station, or with --hands a hand, whose bot does nothing. May be repeated.")
    List<String> idle = new ArrayList<>();

    @Option(names = "--hands", description = "Bots also hold the three hands, as players would.")
    boolean hands;

    @Option(names = "--by-hand", description = "Do every task by hand, and play no game.")
    boolean byHand;

    @Option(names = "--first-choice", description = "Always take the first lane, answer and fix.")
    boolean firstChoice;

    @Option(
            names = "--choose",
            paramLabel = "DECISION=OPTION",
            description = "Take that option, if it opens in time. May be repeated.")
    List<String> choose = new ArrayList<>();

    @Option(
            names = "--flag",
            paramLabel = "NAME[=N]",
            description = "Start with that flag set, as an earlier leg of a campaign would. May be repeated.")
    List<String> flags = new ArrayList<>();

    @Option(names = "--refit", paramLabel = "REFIT", description = "Start with that refit aboard. May be repeated.")
    List<String> refits = new ArrayList<>();

    @Option(
            names = "--explore",
            description = "Play every option at least once, and report the endings that were reached.")
    boolean explore;

    @Override
    public void run() {
        options.check(this);
        if (explore && (options.runs != 1 || options.log)) {
            throw wrongUsage("--explore chooses its own watches, so it cannot be used with --runs or --log.");
        }
        CrewSkills crewSkills = roster();
        Scenario loaded = asALeg(program().scenario(scenario));
        ScenarioRuns scenarioRuns = new ScenarioRuns(
                loaded, options.difficulty(this), crewSkills.withAnswers(answers(loaded)), options.seed, options.runs);
        if (explore) {
            ExploreReport report = new ExploreReport(
                    StoryExplorer.explore(scenarioRuns, program().games()));
            out().println(options.json ? report.json() : report.text(loaded));
            return;
        }
        ScenarioRuns.Summary summary = stand(scenarioRuns);
        if (options.json) {
            out().println(Json.write(summary));
            return;
        }
        printLine("%s, %s crew, runs: %d", scenarioRuns.scenario().name(), Keys.of(options.skill(this)), options.runs);
        printLine("  won %d, ships lost %d, mean score %.0f", summary.won(), summary.shipsLost(), summary.meanScore());
        printLine(
                "  longest idle %d s, longest with no choice %d s, most time in games %d%%, digest %s",
                summary.longestIdleSeconds(),
                summary.longestWithoutChoiceSeconds(),
                Texts.percent(summary.mostInGames()),
                summary.digest());
        summary.endings().forEach((ending, count) -> printLine("  ending %s: %d", ending, count));
    }

    private Scenario asALeg(Scenario loaded) {
        if (flags.isEmpty() && refits.isEmpty()) {
            return loaded;
        }
        LegPlan leg = LegPlan.fresh()
                .withLast(true)
                .withFlags(flags.stream().map(given -> flag(given, loaded)).toList())
                .withRefits(refits.stream()
                        .map(given -> keyword("refit", given, Refit.class))
                        .distinct()
                        .toList());
        return loaded.withScript(loaded.script().withLeg(leg));
    }

    private StoryFlag flag(String given, Scenario loaded) {
        String[] parts = given.split("=", 2);
        if (parts.length > 1 && !NumberUtils.isParsable(parts[1].strip())) {
            throw wrongUsage("--flag needs a name, or a name and a number as in helped=2, not '" + given + "'.");
        }
        return new StoryFlag(
                known("--flag", "flag", parts[0], loaded.script().flags()),
                parts.length > 1 ? Double.parseDouble(parts[1]) : 1);
    }

    private Map<String, String> answers(Scenario loaded) {
        Map<String, String> answers = new HashMap<>();
        for (String given : choose) {
            String[] parts = given.split("=", 2);
            if (parts.length < 2) {
                throw wrongUsage("--choose needs a decision and an option, as in plea=share, not '" + given + "'.");
            }
            DecisionPlan decision = loaded.decision(known(
                            "--choose",
                            "decision",
                            parts[0],
                            loaded.script().decisions().stream()
                                    .map(DecisionPlan::id)
                                    .toList()))
                    .orElseThrow();
            String option = known(
                    "--choose",
                    "option",
                    parts[1],
                    decision.options().stream().map(each -> each.id()).toList());
            if (!answers.computeIfAbsent(decision.id(), id -> option).equals(option)) {
                throw wrongUsage("--choose gives two options for the decision '" + decision.id() + "'.");
            }
        }
        return answers;
    }

    private String known(String option, String what, String typed, List<String> ids) {
        return NameMatcher.match(typed.strip(), ids)
                .orElseThrow(() -> wrongUsage(option + " has an " + NameMatcher.unknown(what, typed, ids)));
    }

    private CrewSkills roster() {
        CrewSkills crewSkills =
                CrewSkills.of(options.skill(this)).withByHand(byHand).withFirstChoice(firstChoice);
        for (HandId hand : hands ? List.of(HandId.values()) : List.<HandId>of()) {
            crewSkills = crewSkills.with(hand, options.skill(this));
        }
        for (String typed : idle) {
            CrewSeat seat = seat(typed);
            Station station = seat.station();
            if (station == null && !hands) {
                throw wrongUsage("--idle " + typed + " needs --hands, since no bot holds a hand without it.");
            }
            crewSkills = station == null
                    ? crewSkills.with(requireNonNullElse(seat.hand(), HandId.OKAFOR), Skill.IDLE)
                    : crewSkills.with(station, Skill.IDLE);
        }
        return crewSkills;
    }

    private ScenarioRuns.Summary stand(ScenarioRuns scenarioRuns) {
        GameRegistry games = program().games();
        Consumer<ShipState.LogEntry> printer = options.log ? TerminalWatch.printer(err()) : entry -> {};
        if (program().dataDir == null) {
            return options.log
                    ? scenarioRuns.run(each -> scenarioRuns.runOne(games, each, printer))
                    : scenarioRuns.run(games);
        }
        try (Session session = program().openSession()) {
            ShipHost host = Guice.createInjector(session).getInstance(ShipHost.class);
            host.onEvent(printer);
            return scenarioRuns.run(each -> host.runWithBots(
                            scenarioRuns.scenario(), each, scenarioRuns.difficulty(), scenarioRuns.roster())
                    .join());
        }
    }
}
