package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Numbers;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * One page of the chart. Every way leads away from the start, and every stop has a way to the end.
 *
 * @param stops the first is the port that the ship sets out from, and the last is the one that it makes for
 */
public record Sector(SectorKind kind, List<Stop> stops, List<Way> ways) {
    /** How many days the pursuer takes to cross a sector. */
    public static final int MILES = 12;

    private static final int MOST_STOPS = 16;

    public Sector {
        stops = List.copyOf(stops);
        ways = List.copyOf(ways);
        check(stops, ways);
    }

    /** A chart can come from an imported file, and one with a loop or a dead end could not be crossed. */
    private static void check(List<Stop> stops, List<Way> ways) {
        ToIntFunction<String> mile =
                id -> Lists.find(stops, stop -> stop.id().equals(id)).mile();
        Numbers.require("stops", stops.size(), 2, MOST_STOPS);
        Numbers.require("ways", ways.size(), 1, 2 * MOST_STOPS);
        if (ways.stream().anyMatch(way -> mile.applyAsInt(way.to()) <= mile.applyAsInt(way.from()))
                || stops.stream()
                        .limit(stops.size() - 1L)
                        .anyMatch(stop ->
                                ways.stream().noneMatch(way -> way.from().equals(stop.id())))) {
            throw new IllegalArgumentException("the chart cannot be crossed");
        }
    }

    public Stop start() {
        return stops.get(0);
    }

    public Stop end() {
        return stops.get(stops.size() - 1);
    }

    public Stop stop(String id) {
        return Lists.find(stops, stop -> stop.id().equals(id));
    }

    public List<Way> waysFrom(String stopId) {
        return ways.stream().filter(way -> way.from().equals(stopId)).toList();
    }

    /** Returns the days that the ship gains on the pursuer by keeping to schedule on that way. It is negative for a loss. */
    public int gainOn(Way way) {
        return stop(way.to()).mile() - stop(way.from()).mile() - way.days();
    }

    /** Whether the ship can still get from the one stop to the other. */
    public boolean leadsTo(String from, String to) {
        return from.equals(to) || waysFrom(from).stream().anyMatch(way -> leadsTo(way.to(), to));
    }
}
