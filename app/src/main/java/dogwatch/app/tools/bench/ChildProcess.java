package dogwatch.app.tools.bench;

import dogwatch.app.format.UserError;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Another process with this one's Java, options and classes, for what can be measured only once in a process. */
public final class ChildProcess {
    private ChildProcess() {}

    public static List<String> of(String main, String... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                // Leave out the class archive that the Linux launcher sets up.
                .filter(option -> !option.contains("Archive")
                        && !option.contains("ClassList")
                        && !option.contains("archiveMaker"))
                .forEach(command::add);
        command.addAll(List.of(
                "-Dprism.order=sw", "-Djava.awt.headless=true", "-cp", System.getProperty("java.class.path"), main));
        command.addAll(List.of(args));
        return command;
    }

    /** Runs the process to its end, passing on each line that it prints. */
    public static void run(ProcessBuilder command, Consumer<String> said) {
        try {
            Process process =
                    command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            try (BufferedReader lines = process.inputReader()) {
                lines.lines().forEach(said);
            }
            if (process.onExit().join().exitValue() != 0) {
                throw new UserError("A part of the bench failed: " + String.join(" ", command.command()));
            }
        } catch (IOException e) {
            throw new UserError("A part of the bench could not be started: " + UserError.reason(e), e);
        }
    }
}
