package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.StopKind;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Draws a campaign's chart from its seed. A sector has three rows of stops. One is direct, and takes three legs. The other
 * two take four legs and a day longer, and have the outposts and anchorages.
 */
public final class ChartMaker {
    /** The ports in order, and then the place where the finale ends. Their names are in the bundle, as "place.ID". */
    private static final List<String> PORTS = List.of("tollgate", "sorrel", "assay", "last_light", "meridian");

    /** How many names the bundle has for the stops of each sector. */
    public static final int NAMES_IN_A_SECTOR = 14;

    private static final int ROWS = 3;
    private static final double TOP_ROW = 0.17;
    private static final double ROW_SPACING = 0.33;
    private static final double ROW_WOBBLE = 0.06;
    private static final double MIDDLE = 0.5;
    private static final List<Integer> DIRECT_MILES = List.of(4, 8);
    private static final List<Integer> LONG_MILES = List.of(3, 6, 9);

    private static final List<StopKind> DIRECT_KINDS = List.of(StopKind.UNKNOWN, StopKind.SIGNAL, StopKind.WRECK);
    private static final List<StopKind> LONG_KINDS = List.of(
            StopKind.OUTPOST, StopKind.ANCHORAGE, StopKind.WRECK, StopKind.SIGNAL, StopKind.SIGNAL, StopKind.UNKNOWN);

    /** A way from one row's stop to a neighbouring row's, each counted from 0. */
    private record Link(boolean fromTheFirst, int from, int to) {}

    /** The pairs of links between a long row and the direct one that do not cross, and keep every route to three or four legs. */
    private static final List<List<Link>> LONG_AND_DIRECT = List.of(
            List.of(new Link(false, 0, 1), new Link(true, 1, 1)),
            List.of(new Link(true, 0, 1), new Link(true, 1, 1)),
            List.of(new Link(false, 0, 1), new Link(false, 0, 2)));

    private static final int SHORTEST_LEG_SECONDS = 360;
    private static final int LONGEST_LEG_SECONDS = 480;
    private static final int SECONDS_A_MILE = 60;
    private static final int SHORTEST_LEG_MILES = 2;
    private static final int FINALE_SECONDS = 720;

    private final SectorKind kind;
    private final Rng rng;
    private final List<Way> ways = new ArrayList<>();
    private final List<Lane> lanesLeft = new ArrayList<>();

    private ChartMaker(SectorKind kind, Rng rng) {
        this.kind = kind;
        this.rng = rng;
    }

    public static List<Sector> draw(long seed) {
        List<Sector> chart = new ArrayList<>();
        for (SectorKind kind : SectorKind.values()) {
            Stop start = new Stop(PORTS.get(chart.size()), StopKind.PORT, 0, MIDDLE);
            Stop end = new Stop(PORTS.get(chart.size() + 1), StopKind.PORT, Sector.MILES, MIDDLE);
            chart.add(
                    kind == SectorKind.APPROACH
                            ? new Sector(
                                    kind,
                                    List.of(start, end),
                                    List.of(new Way(
                                            start.id(), end.id(), Lane.OPEN_SPACE, Sector.MILES, FINALE_SECONDS)))
                            : new ChartMaker(kind, new Rng(seed).split("chart " + Keys.of(kind))).sector(start, end));
        }
        return chart;
    }

    private Sector sector(Stop start, Stop end) {
        List<List<Stop>> rows = rows();
        for (List<Stop> row : rows) {
            join(start, row.get(0), !direct(row));
            for (int index = 1; index < row.size(); index++) {
                join(row.get(index - 1), row.get(index), false);
            }
            join(row.get(row.size() - 1), end, false);
        }
        for (int index = 1; index < ROWS; index++) {
            link(rows.get(index - 1), rows.get(index));
        }
        List<Stop> stops = new ArrayList<>(List.of(start));
        rows.forEach(stops::addAll);
        return new Sector(kind, Lists.plus(stops, end), ways);
    }

    private List<List<Stop>> rows() {
        int directRow = rng.nextInt(ROWS);
        Iterator<Integer> names = rng.shuffled(
                        IntStream.rangeClosed(1, NAMES_IN_A_SECTOR).boxed().toList())
                .iterator();
        Iterator<StopKind> directKinds = rng.shuffled(DIRECT_KINDS).iterator();
        Iterator<StopKind> longKinds = rng.shuffled(LONG_KINDS).iterator();
        List<List<Stop>> rows = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            List<Stop> stops = new ArrayList<>();
            for (int mile : row == directRow ? DIRECT_MILES : LONG_MILES) {
                stops.add(new Stop(
                        Keys.of(kind) + "_" + names.next(),
                        (row == directRow ? directKinds : longKinds).next(),
                        mile,
                        TOP_ROW + row * ROW_SPACING + rng.between(-ROW_WOBBLE, ROW_WOBBLE)));
            }
            rows.add(stops);
        }
        return rows;
    }

    private static boolean direct(List<Stop> row) {
        return row.size() == DIRECT_MILES.size();
    }

    private void link(List<Stop> upper, List<Stop> lower) {
        List<Stop> first = direct(upper) ? lower : upper;
        List<Stop> second = direct(upper) ? upper : lower;
        List<Link> links = direct(second)
                ? rng.pick(LONG_AND_DIRECT)
                : List.of(new Link(rng.chance(MIDDLE), 0, 1), new Link(rng.chance(MIDDLE), 1, 2));
        for (Link link : links) {
            List<Stop> from = link.fromTheFirst() ? first : second;
            join(from.get(link.from()), (link.fromTheFirst() ? second : first).get(link.to()), direct(from));
        }
    }

    private void join(Stop from, Stop to, boolean detour) {
        int miles = to.mile() - from.mile();
        Lane lane = nextLane(from);
        int seconds =
                Math.min(LONGEST_LEG_SECONDS, SHORTEST_LEG_SECONDS + SECONDS_A_MILE * (miles - SHORTEST_LEG_MILES));
        ways.add(new Way(from.id(), to.id(), lane, miles + (detour ? 1 : 0) + extraDaysIn(lane), seconds));
    }

    /** Draws from a bag of the sector's lanes. The ways from one stop differ, so that choosing among them matters. */
    private Lane nextLane(Stop from) {
        List<Lane> taken = ways.stream()
                .filter(way -> way.from().equals(from.id()))
                .map(Way::lane)
                .toList();
        if (taken.containsAll(lanesLeft)) {
            lanesLeft.addAll(rng.shuffled(SectorDangers.lanesOf(kind)));
        }
        Lane lane = lanesLeft.stream()
                .filter(each -> !taken.contains(each))
                .findFirst()
                .orElse(lanesLeft.get(0));
        lanesLeft.remove(lane);
        return lane;
    }

    private static int extraDaysIn(Lane lane) {
        return switch (lane) {
            case DEBRIS_FIELD, STAR -> -1;
            case OPEN_SPACE, NEBULA -> 0;
            case PATROLLED -> 1;
        };
    }
}
