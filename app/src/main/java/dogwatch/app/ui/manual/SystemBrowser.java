package dogwatch.app.ui.manual;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Runs the system's own opener. AWT's way needs a display of its own, and JavaFX's does not report a failure. */
final class SystemBrowser implements Browser {

    @Override
    public CompletableFuture<Boolean> open(Path file) {
        String system = System.getProperty("os.name", "");
        String path = file.toAbsolutePath().toString();
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", path)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", path);
        try {
            Process opener = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return opener.onExit().thenApply(ended -> ended.exitValue() == 0);
        } catch (IOException missing) {
            return CompletableFuture.completedFuture(false);
        }
    }
}
