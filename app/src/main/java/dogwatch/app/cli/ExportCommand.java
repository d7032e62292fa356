package dogwatch.app.cli;

import dogwatch.app.format.ResultExport;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.ExportQuery;
import dogwatch.app.store.logbook.LogbookExport;
import dogwatch.sim.contract.Keys;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes every stored result, or every past watch, to standard output. It changes nothing in the data folder. */
@Command(name = "export", description = "Writes all results to standard output, oldest first.")
final class ExportCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "csv|json", description = "The default is csv.")
    String format = Keys.of(ResultExport.Format.CSV);

    @Option(names = "--watches", description = "Writes a row for each watch in the logbook instead.")
    boolean watches;

    @Override
    public void run() {
        ResultExport.Format chosen = keyword("format", format, ResultExport.Format.class);
        Path path = program().dataFolder();
        if (program().dataDir == null && !DataFolder.holdsDatabase(path)) {
            // Nobody has played yet. A missing database is an error only in a folder that the user named.
            if (watches) {
                LogbookExport.writeNoWatches(chosen, out());
            } else {
                ExportQuery.writeNoResults(chosen, out());
            }
            return;
        }
        try (DataFolder folder = DataFolder.claimToRead(path)) {
            if (watches) {
                LogbookExport.writeAll(folder, chosen, out());
            } else {
                ExportQuery.writeAll(folder, chosen, out());
            }
        }
    }
}
