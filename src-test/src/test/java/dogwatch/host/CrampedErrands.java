package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dogwatch.app.format.UserError;
import dogwatch.app.tools.bench.TempDataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletionException;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs {@link Errands} with the disk nearly full at every step, and prints the steps that were refused. */
final class CrampedErrands implements Errands.Trial {
    private static final int BLOCK = 4096;

    private final Path ballast;
    private final long room;
    private final Set<String> acknowledged = new TreeSet<>();

    private CrampedErrands(Path ballast, long room) {
        this.ballast = ballast;
        this.room = room;
    }

    /** Takes the disk and the number of rounds. Each round has a new folder, and leaves more room than the last. */
    public static void main(String[] args) throws IOException {
        // Every refusal is logged with its stack, which would bury a real failure.
        Logger.getLogger("").setLevel(Level.OFF);
        StoredFacts facts = new StoredFacts();
        for (long round = 0; round < Integer.parseInt(args[1]); round++) {
            CrampedErrands trial = new CrampedErrands(Path.of(args[0], "ballast"), BLOCK * (round + round * round / 6));
            try (TempDataFolder home = new TempDataFolder(Files.createDirectory(Path.of(args[0], "home")))) {
                new Errands(home.path(), trial).runAll(0);
                assertThat(facts.of(home.path())).containsAll(trial.acknowledged);
            }
        }
    }

    @Override
    public void step(String name, Runnable work) {
        try {
            fill();
            Throwable refusal = catchThrowable(work::run);
            Files.delete(ballast);
            if (refusal != null) {
                Throwable cause = refusal instanceof CompletionException ? refusal.getCause() : refusal;
                if (!(cause instanceof UserError) || !cause.getMessage().matches("(?is).*no space left on device.*")) {
                    throw new AssertionError(name + " with " + room + " bytes of room", cause);
                }
                System.out.println(name);
                work.run();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void fill() throws IOException {
        Files.write(ballast, new byte[0]);
        try {
            Files.write(
                    ballast,
                    new byte[(int) Math.max(0, Files.getFileStore(ballast).getUsableSpace() - room)]);
        } catch (IOException full) {
            // The host wrote something of its own meanwhile, so the disk is even fuller than was meant.
            assertThat(full).hasMessageContaining("No space left on device");
        }
    }

    @Override
    public void acknowledged(String fact) {
        acknowledged.add(fact);
    }
}
