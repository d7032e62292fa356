package dogwatch.app.cli;

import dogwatch.app.format.ResultExport;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.ExportQuery;
import dogwatch.sim.contract.Keys;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes every stored result to standard output. It changes nothing in the data folder. */
@Command(name = "export", description = "Writes all results to standard output, oldest first.")
final class ExportCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "csv|json", description = "The default is csv.")
    String format = Keys.of(ResultExport.Format.CSV);

    @Override
    public void run() {
        ResultExport.Format chosen = keyword("format", format, ResultExport.Format.class);
        Path path = program().dataFolder();
        if (program().dataDir == null && !DataFolder.holdsDatabase(path)) {
            // Nobody has played yet. A missing database is an error only in a folder that the user named.
            ExportQuery.writeNoResults(chosen, out());
            return;
        }
        try (DataFolder folder = DataFolder.claimToRead(path)) {
            ExportQuery.writeAll(folder, chosen, out());
        }
    }
}
