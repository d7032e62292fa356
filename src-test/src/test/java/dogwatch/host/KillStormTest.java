package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import dogwatch.Trials;
import dogwatch.app.format.Json;
import dogwatch.app.host.OpenAttempt;
import dogwatch.cli.Child;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.model.Task;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One voyage, whose host is killed again and again: while it opens, plays, settles and closes. */
@Slow
class KillStormTest {
    private static final int KILLS = Trials.of(2, 200);
    private static final int WATCHES_BETWEEN_CLOSINGS = 3;
    private static final int MOST_STEPS_BEFORE_A_KILL = 14;
    private static final long LONGEST_DELAY_NANOS = 60_000_000;
    private static final long LONGEST_OPENING_NANOS = 1_500_000_000;
    private static final String OPENING = "opening";
    private static final String ACKNOWLEDGED = "acknowledged ";
    private static final double POWER_BEFORE = 42;
    private static final double POWER_WON = 30;

    @TempDir
    Path folder;

    /** Wins one task a watch for as long as it lives, and says each step before it takes it. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) {
            while (!System.out.checkError()) {
                System.out.println(OPENING);
                try (Bridge bridge = new Bridge(Path.of(args[0]))) {
                    for (int watch = 0; watch < WATCHES_BETWEEN_CLOSINGS; watch++) {
                        win(bridge);
                    }
                    System.out.println("closing");
                }
            }
        }

        private static void win(Bridge bridge) {
            System.out.println("playing");
            if (bridge.host
                    .unfinished()
                    .join()
                    .flatMap(ship -> ship.task("lamp"))
                    .filter(Task::open)
                    .isPresent()) {
                bridge.host.resume().join();
            } else {
                bridge.begin();
            }
            OpenAttempt attempt = bridge.open();
            Recording<?, ?> won = Bridge.ended(attempt, Outcome.SUCCESS);
            System.out.println("settling");
            bridge.attempts.settle(attempt.id(), won).join();
            System.out.println(ACKNOWLEDGED + attempt.id());
            // As a console would that had not heard the answer.
            bridge.attempts.settle(attempt.id(), won).join();
        }
    }

    @Test
    void noAcknowledgedResultIsLostOrAppliedTwiceAndTheVoyageAlwaysOpens() throws Exception {
        Rng rng = new Rng(1);
        Path voyage = folder.resolve("voyage");
        List<String> acknowledged = new ArrayList<>();
        for (int kill = 0; kill < KILLS || acknowledged.isEmpty(); kill++) {
            runAndKill(voyage, rng).stream()
                    .filter(line -> line.startsWith(ACKNOWLEDGED))
                    .forEach(line -> acknowledged.add(line.substring(ACKNOWLEDGED.length())));
            check(copyOf(voyage, kill), acknowledged);
        }
    }

    /** All that the victim said. */
    private List<String> runAndKill(Path voyage, Rng rng) throws IOException, InterruptedException {
        Path complaints = folder.resolve("complaints.txt");
        Process victim = Child.java(List.of(), Victim.class, voyage.toString())
                .redirectError(complaints.toFile())
                .start();
        List<String> said = new ArrayList<>();
        try (BufferedReader lines = victim.inputReader()) {
            for (int steps = 1 + rng.nextInt(MOST_STEPS_BEFORE_A_KILL); steps > 0; steps--) {
                String line = lines.readLine();
                assertThat(line).as(Files.readString(complaints)).isNotNull();
                said.add(line);
            }
            // This waits for nothing. It is what makes the moment a random one.
            LockSupport.parkNanos(
                    (long) (rng.nextDouble() * (said.size() == 1 ? LONGEST_OPENING_NANOS : LONGEST_DELAY_NANOS)));
            // Through the handle, which leaves the pipe open for what was said last.
            victim.toHandle().destroyForcibly();
            victim.waitFor();
            lines.lines().forEach(said::add);
        } finally {
            victim.destroyForcibly();
        }
        return said;
    }

    /** So that the next victim finds the files just as the kill left them. */
    private Path copyOf(Path voyage, int kill) throws IOException {
        Path copy = Files.createDirectory(folder.resolve("copy-" + kill));
        try (Stream<Path> files = Files.list(Files.createDirectories(voyage))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, copy.resolve(file.getFileName()));
            }
        }
        return copy;
    }

    private static void check(Path copy, List<String> acknowledged) {
        try (Bridge bridge = new Bridge(copy)) {
            List<String> stored = bridge.select("SELECT id FROM minigame_results");
            assertThat(acknowledged).allMatch(stored::contains, "stored");
            List<String> results =
                    bridge.select("SELECT (SELECT COUNT(*) FROM minigame_results r JOIN tasks t ON t.id = task_id"
                            + " WHERE watch_id = w.id) FROM watches w ORDER BY number");
            assertThat(results).allMatch(List.of("0", "1")::contains);
            assertThat(bridge.select("SELECT snapshot FROM watches ORDER BY number"))
                    .extracting(ship -> Json.read(ship, JsonNode.class)
                            .path("systems")
                            .get(Keys.position(SystemId.POWER_GRID))
                            .path("value")
                            .asDouble())
                    .isEqualTo(results.stream()
                            .map(count -> POWER_BEFORE + POWER_WON * Integer.parseInt(count))
                            .toList());
        }
    }
}
