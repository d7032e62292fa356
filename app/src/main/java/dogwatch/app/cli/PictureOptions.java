package dogwatch.app.cli;

import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.sim.engine.Game;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which games a command puts on the screen, and how they are set up. */
final class PictureOptions {
    @Option(names = "--only", paramLabel = "TYPE", description = "Just this game.")
    @Nullable
    String only;

    @Mixin
    MatchOptions match = new MatchOptions();

    List<PracticeRun> practiceRuns(Subcommand command, int usualDifficulty) {
        List<Game<?, ?, ?>> games = only == null ? command.program().games().all() : List.of(command.game(only));
        return games.stream()
                .map(game -> match.practiceRun(game, usualDifficulty))
                .toList();
    }
}
