package dogwatch.app.cli;

import dogwatch.app.format.UserError;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.DataFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Puts a backup's database and settings into the data folder. */
@Command(name = "restore", description = "Restores a backup. The database that it replaces is kept.")
final class RestoreCommand extends Subcommand {
    @Parameters(
            paramLabel = "FILE",
            description = "A file from 'dogwatch backup', or one in the data folder's backups/.")
    Path file = Path.of("");

    @Override
    public void run() {
        if (!Files.isRegularFile(file)) {
            throw new UserError("Cannot restore " + file + ": there is no such file.");
        }
        try (DataFolder folder = DataFolder.claim(program().dataFolder())) {
            Optional<Path> kept = BackupAndRestore.restore(folder, file);
            printLine("Restored %s to %s.", file, folder.path());
            kept.ifPresent(path -> printLine("The database that was there is kept as %s.", path));
        }
    }
}
