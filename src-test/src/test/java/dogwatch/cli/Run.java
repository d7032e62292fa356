package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.cli.DogwatchCommand;
import dogwatch.app.format.Json;
import java.io.PrintWriter;
import java.io.StringWriter;

/** One run of the command line in this process. */
public record Run(int exit, String out, String err) {
    public static Run of(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = DogwatchCommand.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
        return new Run(exit, out.toString(), err.toString());
    }

    /** Arguments parted by spaces. */
    public static Run line(String line) {
        return of(line.split(" +"));
    }

    public JsonNode json() {
        assertThat(exit).as(err).isZero();
        return Json.read(out, JsonNode.class);
    }

    /** One line on standard error, nothing on standard output, and no stack trace. */
    public void assertRefused(int wantedExit, String message) {
        assertThat(exit).as(err).isEqualTo(wantedExit);
        assertThat(out).isEmpty();
        assertThat(err).contains(message).hasLineCount(1).doesNotContain("Exception");
    }
}
