package dogwatch.app.cli;

import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.DataFolder;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Saves the database and the settings in one file. */
@Command(name = "backup", description = "Saves the database and the settings in one file, and checks it.")
final class BackupCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "The zip file to write. It replaces only an older backup.")
    Path file = Path.of("");

    @Override
    public void run() {
        try (DataFolder folder = DataFolder.claimToRead(program().dataFolder())) {
            BackupAndRestore.backUp(folder, file.toAbsolutePath());
            printLine("Backed up %s to %s.", folder.path(), file);
        }
    }
}
