package dogwatch.app.cli;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.model.WatchDifficulty;
import picocli.CommandLine.Option;

/** The options of the commands in which bots play whole watches or campaigns. */
final class RunOptions {
    private static final int MOST_RUNS = 10_000;

    @Option(names = "--bot", paramLabel = "BOT", description = "idle, random, novice or expert (default).")
    String bot = Keys.of(Skill.EXPERT);

    @Option(names = "--difficulty", paramLabel = "easy|normal|hard", description = "The difficulty (default: normal).")
    String difficulty = Keys.of(WatchDifficulty.NORMAL);

    @Option(names = "--seed", paramLabel = "N", description = "The first run's seed (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(names = "--runs", paramLabel = "N", description = "How many runs.")
    int runs = 1;

    @Option(names = "--log", description = "Print each run's log to standard error.")
    boolean log;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    void check(Subcommand command) {
        if (runs < 1 || runs > MOST_RUNS) {
            throw command.wrongUsage("--runs must be from 1 to " + MOST_RUNS + ", not " + runs + ".");
        }
    }

    Skill skill(Subcommand command) {
        return command.keyword("bot", bot, Skill.class);
    }

    WatchDifficulty difficulty(Subcommand command) {
        return command.keyword("difficulty", difficulty, WatchDifficulty.class);
    }
}
