package dogwatch.app.tools.bench;

import java.util.List;

/** A series of times in milliseconds, in the order in which they were taken. */
public record Timings(String name, List<Double> millis) {
    private static final double NANOS_PER_MILLI = 1e6;
    private static final double MEDIAN = 0.5;
    private static final double P95 = 0.95;
    private static final double P99 = 0.99;

    public static double millisIn(long nanos) {
        return nanos / NANOS_PER_MILLI;
    }

    public static double millisOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return millisIn(System.nanoTime() - start);
    }

    public double mean() {
        return millis.stream().mapToDouble(Double::doubleValue).average().orElse(0);
    }

    public double median() {
        return percentile(MEDIAN);
    }

    public double p95() {
        return percentile(P95);
    }

    public double p99() {
        return percentile(P99);
    }

    public double slowest() {
        return percentile(1);
    }

    private double percentile(double share) {
        return millis.stream().sorted().toList().get((int) Math.ceil(share * millis.size()) - 1);
    }
}
