package dogwatch.app.cli;

import dogwatch.app.manual.Manual;
import dogwatch.app.manual.ManualHtml;
import dogwatch.app.store.SettingsFile;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Writes the manual out. It only reads the data folder's settings, so it can run beside an open console. */
@Command(
        name = "manual",
        description = "Writes the manual as HTML, with the seat cards to print. It overwrites nothing.")
final class ManualCommand extends Subcommand {

    @Parameters(paramLabel = "FOLDER", description = "A new or empty folder.")
    Path folder = Path.of("");

    @Override
    public void run() {
        Manual manual =
                Manual.load(new SettingsFile(program().dataFolder()).peek().keys());
        new ManualHtml(manual).writeTo(folder);
        printLine("To read the manual, open %s in a browser.", folder.resolve(ManualHtml.FRONT_PAGE));
        printLine("To print the seat cards, with your keys on them, open %s.", folder.resolve(ManualHtml.ALL_CARDS));
    }
}
