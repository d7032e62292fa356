package dogwatch.sim.games;

import java.util.ArrayList;
import java.util.List;

/** The last few things that happened in a match, numbered so that a screen can tell which it has not yet shown. */
public final class RecentEvents<T> {
    /** How many events are kept, which is more than one tick or one action can cause. */
    private static final int KEPT = 32;

    /** An event and its serial number, which counts from 1. */
    public record Report<T>(int serial, T event) {}

    private List<Report<T>> recent = List.of();

    public void add(T event) {
        List<Report<T>> next = new ArrayList<>(recent.subList(recent.size() == KEPT ? 1 : 0, recent.size()));
        next.add(new Report<>(lastSerial(recent) + 1, event));
        recent = List.copyOf(next);
    }

    /** Returns the recent events, oldest first. The list is immutable, so a view may hold it. */
    public List<Report<T>> recent() {
        return recent;
    }

    /** Returns the events in the later list that came after all those in the earlier one. */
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
