package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.Trials;
import dogwatch.app.tools.bench.TempDataFolder;
import dogwatch.cli.Child;
import dogwatch.sim.engine.Rng;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host that is killed again and again in votes, shared matches, ports, legs, exports, settings, backups and restores. */
class KilledErrandsTest {
    private static final int KILLS = Trials.of(1, 12);
    private static final long LONGEST_DELAY_NANOS = 120_000_000;
    private static final String ACKNOWLEDGED = "acknowledged ";

    /** The steps to kill in, for each errand that a victim may begin with. */
    private static final List<List<String>> MOMENTS = List.of(
            List.of("playing", "voting", "playing", "playing"),
            List.of("voting", "arriving", "exporting", "importing"),
            List.of("restoring", "backing up", "restoring", "saving settings"));

    @TempDir
    Path folder;

    /** Says each step before it takes it, and goes on for as long as anyone listens. */
    static final class Victim implements Errands.Trial {
        public static void main(String[] args) {
            while (!System.out.checkError()) {
                new Errands(Path.of(args[0]), new Victim()).runAll(Integer.parseInt(args[1]));
            }
        }

        @Override
        public void step(String name, Runnable work) {
            System.out.println(name);
            work.run();
        }

        @Override
        public void acknowledged(String fact) {
            System.out.println(ACKNOWLEDGED + fact);
        }
    }

    @Test
    @Slow
    void nothingThatWasAcknowledgedIsLostAndNothingIsHalfDone() throws Exception {
        Rng rng = new Rng(1);
        Path home = Files.createDirectory(folder.resolve("home"));
        StoredFacts facts = new StoredFacts();
        Set<String> acknowledged = new TreeSet<>();
        for (int kill = 0; kill < KILLS; kill++) {
            List<String> moments = MOMENTS.get(kill % MOMENTS.size());
            runAndKill(home, kill % MOMENTS.size(), moments.get(kill / MOMENTS.size() % moments.size()), rng).stream()
                    .filter(line -> line.startsWith(ACKNOWLEDGED))
                    .forEach(line -> acknowledged.add(line.substring(ACKNOWLEDGED.length())));
            try (TempDataFolder copy = TempDataFolder.create()) {
                copyAllButTheBackups(home, copy.path());
                assertThat(facts.of(copy.path())).as("after kill " + kill).containsAll(acknowledged);
            }
            try (Stream<Path> files = Files.list(home.resolve(Errands.VOYAGE))) {
                assertThat(files.filter(file -> file.getFileName().toString().contains("restoring")))
                        .as("what killed restores have left behind")
                        .hasSizeLessThanOrEqualTo(1);
            }
        }
        assertThat(acknowledged).isNotEmpty();
    }

    /** Returns all that the victim said. */
    private List<String> runAndKill(Path home, int errand, String moment, Rng rng) throws Exception {
        Path complaints = folder.resolve("complaints.txt");
        Process victim = Child.java(List.of(), Victim.class, home.toString(), Integer.toString(errand))
                .redirectError(complaints.toFile())
                .start();
        List<String> said = new ArrayList<>();
        try (BufferedReader lines = victim.inputReader()) {
            int times = switch (moment) {
                case "playing" -> 2 + rng.nextInt(10);
                case "voting" -> 1 + rng.nextInt(4);
                default -> 1;
            };
            while (Collections.frequency(said, moment) < times) {
                String line = lines.readLine();
                assertThat(line).as(Files.readString(complaints)).isNotNull();
                said.add(line);
            }
            // This waits for nothing. It is what makes the moment a random one.
            LockSupport.parkNanos((long) (rng.nextDouble() * LONGEST_DELAY_NANOS));
            victim.toHandle().destroyForcibly();
            victim.waitFor();
            lines.lines().forEach(said::add);
        } finally {
            victim.destroyForcibly();
        }
        return said;
    }

    /** The check works on a copy, so that the next victim finds the files just as the kill left them. */
    private static void copyAllButTheBackups(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from, 2)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
