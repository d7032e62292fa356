package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dogwatch.Slow;
import dogwatch.Trials;
import dogwatch.app.format.UserError;
import dogwatch.app.host.OpenAttempt;
import dogwatch.cli.Child;
import dogwatch.cli.Run;
import dogwatch.sim.contract.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** On a disk of a few megabytes that exists only for this test. */
@EnabledOnOs(OS.LINUX)
@Slow
class FullDiskTest {
    private static final List<String> ON_A_SMALL_DISK = List.of(
            "unshare",
            "--user",
            "--map-root-user",
            "--mount",
            "sh",
            "-ec",
            "mount -t tmpfs -o size=$1 tmpfs \"$0\"; shift; exec \"$@\"");

    @TempDir
    Path folder;

    /** Fills the disk at the worst moments, and says what came of each. */
    static final class Player {
        private static final int BLOCK = 4096;

        private Player() {}

        public static void main(String[] args) throws IOException {
            Path voyage = Path.of(args[0], "voyage");
            Path ballast = Path.of(args[0], "ballast");
            try (Bridge bridge = new Bridge(voyage).begin()) {
                settle(bridge, bridge.open());
                OpenAttempt second = bridge.begin().open();
                fill(ballast);
                settle(bridge, second);
                settle(bridge, second);
                Files.delete(ballast);
                settle(bridge, second);
                bridge.begin();
                fill(ballast);
            }
            // Opening deletes the checksum, and that one block can be room enough.
            Files.deleteIfExists(voyage.resolve("voyage.mv.db.check"));
            fill(ballast);
            reopen(voyage);
            Files.delete(ballast);
            reopen(voyage);
        }

        private static void settle(Bridge bridge, OpenAttempt attempt) {
            String answer = bridge.attempts
                    .settle(attempt.id(), Bridge.ended(attempt, Outcome.SUCCESS))
                    .handle((events, failure) ->
                            failure == null ? "stored" : failure.getCause().getMessage())
                    .join();
            System.out.println("power " + bridge.power() + ", " + answer);
        }

        private static void reopen(Path voyage) {
            try (Bridge bridge = new Bridge(voyage)) {
                System.out.println("results " + bridge.select("SELECT outcome FROM minigame_results") + ", watches "
                        + bridge.select("SELECT number FROM watches"));
            } catch (UserError e) {
                System.out.println(e.getMessage());
            }
        }

        private static void fill(Path ballast) throws IOException {
            try (OutputStream out = Files.newOutputStream(ballast)) {
                while (Files.getFileStore(ballast).getUsableSpace() > 0) {
                    out.write(new byte[BLOCK]);
                }
            }
        }
    }

    private Run onASmallDisk(String size, List<String> command) throws IOException, InterruptedException {
        String disk = Files.createDirectories(folder.resolve("disk")).toString();
        return Child.finish(
                new ProcessBuilder(Stream.of(ON_A_SMALL_DISK, List.of(disk, size), command)
                        .flatMap(List::stream)
                        .toList()),
                folder);
    }

    @BeforeEach
    void needASmallDisk() throws IOException, InterruptedException {
        Run probe = onASmallDisk("4m", List.of("true"));
        assumeTrue(probe.exit() == 0, "this system allows no mount namespaces: " + probe.err());
    }

    @Test
    void everyStepOfASharedShipIsRefusedWholeOrStoredWhole() throws Exception {
        Run run = onASmallDisk(
                "16m",
                Child.java(
                                List.of(),
                                CrampedErrands.class,
                                folder.resolve("disk").toString(),
                                Integer.toString(Trials.of(1, 8)))
                        .command());

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out().lines())
                .contains(
                        "hosting",
                        "voting",
                        "playing",
                        "creating",
                        "arriving",
                        "exporting",
                        "importing",
                        "saving settings",
                        "backing up",
                        "restoring",
                        "writing a starter");
    }

    @Test
    void itIsNamedNothingIsLostAndPlayGoesOnOnceThereIsRoom() throws Exception {

        Run run = onASmallDisk(
                "4m",
                Child.java(List.of(), Player.class, folder.resolve("disk").toString())
                        .command());
        String full = "No space left on device";
        assertThat(run.out().lines())
                .as(run.err())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("power 72.0, stored"),
                        line -> assertThat(line).startsWith("power 42.0, ").contains(full),
                        line -> assertThat(line).startsWith("power 42.0, ").contains(full),
                        line -> assertThat(line).isEqualTo("power 72.0, stored"),
                        line -> assertThat(line).contains(full),
                        line -> assertThat(line).isEqualTo("results [success, success], watches [1, 2, 3]"));
    }
}
