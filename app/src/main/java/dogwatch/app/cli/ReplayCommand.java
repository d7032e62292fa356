package dogwatch.app.cli;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.Json;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.host.Session;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ending;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks a recording, and prints or shows it. */
@Command(name = "replay", description = "Plays a recording through to verify its result, or to watch it.")
final class ReplayCommand extends Subcommand {
    /** The verified result, as printed by {@code --json}. */
    record Verified(String minigameType, Outcome outcome, int score, int timeTaken, String digest) {}

    @Parameters(paramLabel = "FILE", description = "A recording, as 'simulate --record' writes.")
    Path file = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--watch", description = "Show it in a window.")
    boolean watch;

    @Override
    public void run() {
        if (json && watch) {
            throw wrongUsage("give either --json or --watch, not both.");
        }
        RecordedMatch<?, ?, ?> recorded =
                RecordingReader.readFile(file, program().games());
        if (watch) {
            needDisplay("Leave out --watch to check the recording.");
            // Watching stores nothing, so it also works while the console is open.
            program()
                    .desktop(
                            program().scenario(),
                            () -> Session.throwaway(program().games()))
                    .openAt(recorded);
            return;
        }
        Ending ending = requireNonNull(recorded.recording().ending());
        MiniGameResult result = ending.toContract();
        MiniGameDefinition game = recorded.game().info().definition();
        if (json) {
            out().println(Json.write(
                    new Verified(game.type(), result.outcome(), result.score(), result.timeTaken(), ending.digest())));
        } else {
            printLine(
                    "%s: %s, %d points in %d s. The recording is sound (digest %s).",
                    game.name(), Keys.of(result.outcome()), result.score(), result.timeTaken(), ending.digest());
        }
    }
}
