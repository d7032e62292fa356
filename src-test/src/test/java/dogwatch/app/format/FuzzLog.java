package dogwatch.app.format;

import dogwatch.sim.contract.RefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Hands damaged files to their readers, and prints a line for each new kind of failure that has no message for the user. */
final class FuzzLog {
    private static final int HUNG_SECONDS = 60;

    private final Set<String> seen = new HashSet<>();

    void read(Path file, byte[] bytes, Consumer<Path> reader) throws IOException, InterruptedException {
        Files.write(file, bytes);
        Thread[] worker = new Thread[1];
        try {
            CompletableFuture.runAsync(() -> {
                        worker[0] = Thread.currentThread();
                        reader.accept(file);
                    })
                    .get(HUNG_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof UserError || e.getCause() instanceof RefusedException)) {
                report(e.getCause());
            }
        } catch (TimeoutException e) {
            System.out.println("hung at " + List.of(worker[0].getStackTrace()));
            System.exit(1);
        }
    }

    private void report(Throwable failure) {
        String where = Stream.of(failure.getStackTrace())
                .map(StackTraceElement::toString)
                .filter(frame -> frame.startsWith("dogwatch") && !frame.contains("Numbers.require"))
                .findFirst()
                .orElse("");
        if (seen.add(where)) {
            System.out.println(failure + " at " + where);
        }
    }
}
