package dogwatch.app.tools.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Measures this process's use of memory and CPU. */
public final class ResourceUsage {
    public static final double BYTES_PER_MEGABYTE = 1e6;
    private static final int COLLECTIONS = 5;
    private static final int MOST_TRIES = 100_000;
    private static final int BYTES_PER_KIBIBYTE = 1024;

    private ResourceUsage() {}

    /** Returns the live heap in bytes. It takes the least of several readings, as one collection may leave garbage. */
    public static long liveHeap() {
        return LongStream.generate(() -> {
                    collect();
                    return ManagementFactory.getMemoryMXBean()
                            .getHeapMemoryUsage()
                            .getUsed();
                })
                .limit(COLLECTIONS)
                .min()
                .orElseThrow();
    }

    /** Requests collections until one happens, because Java skips them while the renderer holds an array. */
    private static void collect() {
        WeakReference<Object> litter = new WeakReference<>(new Object());
        for (int tries = 0; tries < MOST_TRIES && !litter.refersTo(null); tries++) {
            ManagementFactory.getMemoryMXBean().gc();
        }
    }

    /** Returns the resident memory in bytes, which is available only on Linux. */
    public static OptionalLong resident() {
        try (Stream<String> status = Files.lines(Path.of("/proc/self/status"))) {
            return status.filter(line -> line.startsWith("VmRSS"))
                    .mapToLong(line -> BYTES_PER_KIBIBYTE * Long.parseLong(line.replaceAll("\\D", "")))
                    .findFirst();
        } catch (IOException e) {
            return OptionalLong.empty();
        }
    }

    /** Waits for the given time, and returns the share of one core that the process used meanwhile. */
    public static double coresOver(Duration time) {
        Duration before = cpuTime();
        double millis = Timings.millisOf(() -> new CompletableFuture<Boolean>()
                .completeOnTimeout(true, time.toMillis(), TimeUnit.MILLISECONDS)
                .join());
        return cpuTime().minus(before).toMillis() / millis;
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
