package dogwatch.app.cli;

import dogwatch.app.format.lights.Fixture;
import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.format.lights.LightsReader;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands for lights files. */
@Command(
        name = "lights",
        description = "Checks a file of stage lights.",
        subcommands = {LightsCommand.Check.class, LightsCommand.Schema.class})
final class LightsCommand {
    private LightsCommand() {}

    /** Checks a lights file. */
    @Command(name = "check", description = "Checks a lights file and lists its fixtures. It sends nothing.")
    static final class Check extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "The lights file.")
        Path path = Path.of("");

        @Override
        public void run() {
            LightsFile file = LightsReader.open(path);
            printLine("%s", file.summary());
            for (Fixture fixture : file.fixtures()) {
                printLine(
                        "  %-20s %s; rules: %d%s",
                        fixture.id(),
                        fixture.patch(),
                        fixture.rules().size(),
                        fixture.follows() ? "; follows the ship" : "");
            }
        }
    }

    /** Prints the JSON Schema of lights files, for editors that complete and validate JSON. */
    @Command(name = "schema", description = "Prints the JSON Schema of lights files.")
    static final class Schema extends Subcommand {
        @Override
        public void run() {
            printLine("%s", LightsReader.schema());
        }
    }
}
