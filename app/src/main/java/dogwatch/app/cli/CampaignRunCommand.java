package dogwatch.app.cli;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.Json;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.EncounterLibrary;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.runs.CampaignRuns;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Has bots play whole campaigns, with no window. */
@Command(
        name = "run",
        description =
                "Has bots play whole campaigns, with no second try. Each run adds 1 to the seed. Saves nothing unless given --data-dir.")
final class CampaignRunCommand extends Subcommand {
    private static final int MOST_RUNS = 10_000;

    @Option(names = "--bot", paramLabel = "BOT", description = "idle, random, novice or expert (default).")
    String bot = Keys.of(Skill.EXPERT);

    @Option(names = "--difficulty", paramLabel = "easy|normal|hard", description = "The difficulty (default: normal).")
    String difficulty = Keys.of(WatchDifficulty.NORMAL);

    @Option(
            names = "--fit",
            paramLabel = "hauler|surveyor|courier",
            description = "The starting ship type. By default each seed uses the next one.")
    @Nullable
    String fit;

    @Option(names = "--buy-nothing", description = "Spend nothing in dock.")
    boolean buyNothing;

    @Option(names = "--seed", paramLabel = "N", description = "The first run's seed (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--runs", paramLabel = "N", description = "How many campaigns.")
    int runs = 1;

    @Option(names = "--log", description = "Print each campaign's journal and its watches' logs to standard error.")
    boolean log;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public void run() {
        if (runs < 1 || runs > MOST_RUNS) {
            throw wrongUsage("--runs must be from 1 to " + MOST_RUNS + ", not " + runs + ".");
        }
        CampaignBot player = new CampaignBot(keyword("bot", bot, Skill.class), !buyNothing);
        WatchDifficulty level = keyword("difficulty", difficulty, WatchDifficulty.class);
        StartingFit chosen = fit == null ? null : keyword("fit", fit, StartingFit.class);
        EncounterLibrary.Loaded encounters = new EncounterLibrary(
                        Optional.of(program().dataFolder()), program().games())
                .load();
        encounters.skipped().forEach(err()::println);
        CampaignRuns.Summary summary = CampaignRuns.summarise(
                play(new CampaignRuns(encounters.rules(), program().games(), player, level, chosen, null, seed, runs)));
        if (json) {
            out().println(Json.write(summary));
            return;
        }
        printLine("%s crew on %s, runs: %d", Keys.of(player.skill()), Keys.of(level), runs);
        printLine(
                "  won %d, mean legs %.1f, mean minutes %.0f, digest %s",
                summary.won(), summary.meanLegs(), summary.meanMinutes(), summary.digest());
        printLine(
                "  different encounters %d, different refits bought %d",
                summary.encounters().size(), summary.refits().size());
        summary.endings().forEach((ending, count) -> printLine("  ending %s: %d", ending, count));
    }

    private List<Campaign> play(CampaignRuns plan) {
        if (program().dataDir == null) {
            return log
                    ? plan.seeds()
                            .mapToObj(each -> plan.play(each, new CampaignPrinter(err())))
                            .toList()
                    : plan.playAll();
        }
        try (Session session = program().openSession()) {
            Injector injector = Guice.createInjector(session);
            SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
            CampaignHost host = injector.getInstance(CampaignHost.class);
            if (log) {
                CampaignPrinter printer = new CampaignPrinter(err());
                injector.getInstance(ShipHost.class).onEvent(printer::logged);
                host.watchCampaign(view -> view.map(CampaignView::campaign).ifPresent(printer::changed));
            }
            return plan.seeds()
                    .mapToObj(each -> saved.freeName("Bots " + each)
                            .thenCompose(name -> saved.create(name, each, plan.difficulty(), plan.fitFor(each)))
                            .thenCompose(id -> host.playWithBots(id, plan.bot()))
                            .join())
                    .toList();
        }
    }
}
