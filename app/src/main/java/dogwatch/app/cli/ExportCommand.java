package dogwatch.app.cli;

import com.google.inject.Guice;
import dogwatch.app.format.ResultExport;
import dogwatch.app.format.UserError;
import dogwatch.app.host.Logbook;
import dogwatch.app.host.Session;
import dogwatch.sim.contract.Keys;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes every stored result to standard output. */
@Command(name = "export", description = "Writes all results to standard output, oldest first.")
final class ExportCommand extends Subcommand {
    @Option(names = "--format", paramLabel = "csv|json", description = "The default is csv.")
    String format = Keys.of(ResultExport.Format.CSV);

    @Override
    public void run() {
        ResultExport.Format chosen = keyword("format", format, ResultExport.Format.class);
        try (Session session = program().openSession()) {
            Guice.createInjector(session)
                    .getInstance(Logbook.class)
                    .export(chosen, null, out())
                    .join();
        }
        if (out().checkError()) {
            throw new UserError("The results could not all be written. Is the disk full?");
        }
    }
}
