package dogwatch.app.cli;

import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.ResizedGame;
import dogwatch.sim.talk.SilencedGame;
import dogwatch.styles.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs matches of a game with bots and no window. */
@Command(
        name = "simulate",
        description = "Has a bot play, by default once at difficulty 3 on seed 1. Each run adds 1 to the seed.")
final class SimulateCommand extends Subcommand {
    private static final int USUAL_DIFFICULTY = 3;
    private static final long USUAL_SEED = 1;
    private static final int MOST_RUNS = 1_000_000;

    @Parameters(paramLabel = "TYPE", description = "A type from 'dogwatch games'.")
    String type = "";

    @Option(names = "--bot", required = true, paramLabel = "BOT", description = "idle, random, novice or expert.")
    String bot = "";

    @Option(
            names = "--opponent",
            paramLabel = "BOT",
            description = "The bot that plays the opponents. By default it follows the difficulty.")
    @Nullable
    String opponent;

    @Option(names = "--runs", paramLabel = "N", description = "How many matches.")
    int runs = 1;

    @Option(names = "--record", paramLabel = "FILE", description = "Write the first run's recording.")
    @Nullable
    Path recordTo;

    @Option(names = "--no-talk", description = "In a crew game, the bots cannot hear each other.")
    boolean noTalk;

    @Option(names = "--seats", paramLabel = "N", description = "In a crew game, how many bots play.")
    @Nullable
    Integer seats;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    MatchOptions match = new MatchOptions();

    @Override
    public void run() {
        PracticeRun practiceRun = match.practiceRun(game(type), USUAL_DIFFICULTY);
        if (runs < 1 || runs > MOST_RUNS) {
            throw wrongUsage("--runs must be from 1 to " + MOST_RUNS + ", not " + runs + ".");
        }
        Game<?, ?, ?> game = seats == null ? practiceRun.game() : resized(practiceRun.game(), seats);
        if (noTalk) {
            crewGame(practiceRun.game(), "--no-talk", "has no talk");
            game = new SilencedGame<>(game);
        }
        Skill opponents = opponent == null ? Skill.opponentAt(practiceRun.difficulty()) : skill(opponent);
        Simulation simulation = new Simulation(
                practiceRun.difficulty(),
                practiceRun.modifiers(),
                skill(bot),
                opponents,
                practiceRun.seed().orElse(USUAL_SEED),
                runs);
        if (recordTo != null) {
            record(simulation.match(game, 0), recordTo);
        }
        Simulation.Summary summary = simulation.run(game);
        if (json) {
            out().println(Json.write(summary));
            return;
        }
        printLine(
                "%s, difficulty %d, %s bot, runs: %d",
                practiceRun.game().info().definition().name(),
                practiceRun.difficulty(),
                Keys.of(simulation.bot()),
                runs);
        summary.outcomes()
                .forEach((outcome, count) ->
                        printLine("  %-8s %6d  %3d%%", Keys.of(outcome), count, Texts.percent(summary.rate(outcome))));
        printLine(
                "  mean score %.1f, mean length %.1f s, caps hit %d, digest %s",
                summary.meanScore(), summary.meanSeconds(), summary.capsHit(), summary.digest());
    }

    private Game<?, ?, ?> resized(Game<?, ?, ?> game, int wanted) {
        int fewest = game.info().seats().players();
        int most = crewGame(game, "--seats", "is not one").mostPeople();
        if (wanted < fewest || wanted > most) {
            String range = fewest == most ? Integer.toString(most) : "from " + fewest + " to " + most;
            throw wrongUsage("--seats must be " + range + " for " + game.info().type() + ", not " + wanted + ".");
        }
        return new ResizedGame<>(game, wanted);
    }

    /** Returns the game if it is a crew game, and otherwise refuses the option. */
    private CrewGame<?, ?> crewGame(Game<?, ?, ?> game, String option, String why) {
        if (game instanceof CrewGame<?, ?> crew) {
            return crew;
        }
        throw wrongUsage(option + " is only for crew games, and " + game.info().type() + " " + why + ".");
    }

    private Skill skill(String typed) {
        return keyword("bot", typed, Skill.class);
    }

    private static void record(Match<?, ?, ?> match, Path file) {
        match.runToEnd();
        try {
            if (Files.isRegularFile(file) && Files.size(file) > 0 && !RecordingReader.looksLikeARecording(file)) {
                throw new UserError(
                        file + " exists and is not a recording, so it has been left as it is. Choose another name.");
            }
            Files.writeString(file, RecordingWriter.write(match.game(), match.recording()));
        } catch (IOException e) {
            throw new UserError("Cannot write " + file + ": " + UserError.reason(e) + ".", e);
        }
    }
}
