package dogwatch.sim.engine;

import java.util.ArrayList;
import java.util.List;

/** The last few things that happened in a match, numbered so that a screen can tell which it has not yet shown. */
public final class RecentEvents<T> {
    /** More than one tick or one action can cause. */
    private static final int KEPT = 32;

    /** Serials count from 1. */
    public record Report<T>(int serial, T event) {}

    private List<Report<T>> recent = List.of();

    public void add(T event) {
        List<Report<T>> next = new ArrayList<>(recent.subList(recent.size() == KEPT ? 1 : 0, recent.size()));
        next.add(new Report<>(lastSerial(recent) + 1, event));
        recent = List.copyOf(next);
    }

    /** Oldest first. The list never changes, so a view may hold it. */
    public List<Report<T>> recent() {
        return recent;
    }

    /** What the later list has that came after all of the earlier one. */
    public static <T> List<T> between(List<Report<T>> earlier, List<Report<T>> later) {
        int seen = lastSerial(earlier);
        return later.stream()
                .filter(report -> report.serial() > seen)
                .map(Report::event)
                .toList();
    }

    private static <T> int lastSerial(List<Report<T>> reports) {
        return reports.isEmpty() ? 0 : reports.get(reports.size() - 1).serial();
    }
}
