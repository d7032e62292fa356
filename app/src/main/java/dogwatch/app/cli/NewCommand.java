package dogwatch.app.cli;

import dogwatch.app.starters.Starter;
import dogwatch.sim.contract.Keys;
import java.nio.file.Path;
import java.util.Iterator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes a starter, and says what to do with it. */
@Command(name = "new", description = "Writes a working example for you to edit. It never overwrites a file.")
final class NewCommand extends Subcommand {

    /** The starters' names, for the help. */
    static final class Kinds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Keys.all(Starter.class).iterator();
        }
    }

    @Parameters(
            index = "0",
            paramLabel = "KIND",
            completionCandidates = Kinds.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    String kind = "";

    @Parameters(
            index = "1",
            paramLabel = "FILE|FOLDER",
            description = "The new file, or a new or empty folder for a plug-in.")
    Path path = Path.of("");

    @Override
    public void run() {
        Starter starter = keyword("starter", kind, Starter.class);
        Path written = starter.writeTo(path);
        printLine("Wrote %s. Next:", written);
        starter.advice(written, program().dataFolder()).forEach(line -> printLine("  %s", line));
    }
}
