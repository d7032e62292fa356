package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.Main;
import dogwatch.app.host.DaemonThreads;
import dogwatch.cli.Child;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A child process, and the lines that it has printed. */
final class Running implements AutoCloseable {
    private final Process process;
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private int read;

    Running(ProcessBuilder builder) throws IOException {
        process = builder.start();
        // Apart, because in one pipe a line can land in the middle of another.
        for (BufferedReader stream :
                List.of(process.inputReader(StandardCharsets.UTF_8), process.errorReader(StandardCharsets.UTF_8))) {
            DaemonThreads.named("output")
                    .newThread(() -> stream.lines().forEach(lines::add))
                    .start();
        }
    }

    static Running host(Path data, String... options) throws IOException {
        return new Running(Child.java(
                List.of(),
                Main.class,
                Stream.concat(Stream.of("host", "--data-dir", data.toString()), Stream.of(options))
                        .toArray(String[]::new)));
    }

    /** The rest of the next line that starts so. */
    String next(String start) {
        Await.untilAChild("a line that starts with '" + start + "'", () -> {
            while (read < lines.size() && !lines.get(read).startsWith(start)) {
                read++;
            }
            assertThat(read < lines.size() || process.isAlive())
                    .as("still running after %s", lines)
                    .isTrue();
            return read < lines.size() && lines.get(read).startsWith(start);
        });
        return lines.get(read++).substring(start.length());
    }

    void tell(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
        process.getOutputStream().flush();
    }

    /** With no chance to tidy up. */
    void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
