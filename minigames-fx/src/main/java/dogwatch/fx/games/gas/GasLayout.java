package dogwatch.fx.games.gas;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Tank;
import dogwatch.sim.games.gas.Valve;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;

/** Where a puzzle's bottles, valves, pipes and tanks are on the board. */
record GasLayout(int bottles, List<Valve> valves) {
    static final int WALL_LAYER = 0;
    static final int PIPE_LAYER = 1;
    static final int VESSEL_LAYER = 2;
    static final int VALVE_LAYER = 3;
    static final int FLOW_LAYER = 4;

    static final Rectangle2D FLUSH = new Rectangle2D(626, 624, 204, 44);
    static final Vec ADVICE = new Vec(44, 653);

    private static final Rectangle2D CABIN = new Rectangle2D(30, 472, 800, 138);
    private static final Rectangle2D TANK_A = new Rectangle2D(196, 246, 280, 144);
    private static final Rectangle2D TANK_B = new Rectangle2D(550, 246, 280, 144);
    private static final double MIDDLE = 430;
    private static final double RACK_WIDTH = 800;
    private static final double BOTTLE_TOP = 24;
    private static final double BOTTLE_HALF_WIDTH = 68;
    private static final double NECK = 166;
    private static final double TAP_ROW = 196;
    private static final double HEADER = 230;
    private static final double OUTLET_ROW = 430;

    /** How far each of a bottle's two taps stands from its middle. */
    private static final double TWIN_OFFSET = 38;

    private static final double OUTLET_INSET = 36;
    private static final double FILTER_INSET = 152;
    private static final double DROP_INSET = 252;
    private static final double VALVE_REACH = 30;

    static GasLayout of(Manifold manifold) {
        return new GasLayout(manifold.bottles().size(), manifold.valves());
    }

    static Rectangle2D box(Tank tank) {
        return switch (tank) {
            case CABIN -> CABIN;
            case A -> TANK_A;
            case B -> TANK_B;
        };
    }

    static Vec middle(Rectangle2D box) {
        return new Vec(box.getMinX() + box.getWidth() / 2, box.getMinY() + box.getHeight() / 2);
    }

    static Vec filter(Tank tank) {
        return new Vec(box(tank).getMinX() + FILTER_INSET, OUTLET_ROW);
    }

    /** Returns the middle of the bottle's top edge. */
    Vec bottle(int bottle) {
        return new Vec(MIDDLE + (bottle - (bottles - 1) / 2.0) * RACK_WIDTH / bottles, BOTTLE_TOP);
    }

    Vec place(Valve valve) {
        if (valve instanceof Valve.Outlet outlet) {
            return outlet.to() == Tank.CABIN
                    ? new Vec(box(outlet.from()).getMinX() + OUTLET_INSET, OUTLET_ROW)
                    : middle(TANK_A).plus(middle(TANK_B)).times(0.5);
        }
        Valve.Tap tap = (Valve.Tap) valve;
        List<Valve> twins = tapsOf(tap.bottle());
        double offset = (2 * twins.indexOf(tap) - (twins.size() - 1)) * TWIN_OFFSET;
        return new Vec(bottle(tap.bottle()).x() + offset, TAP_ROW);
    }

    private List<Valve> tapsOf(int bottle) {
        return valves.stream()
                .filter(valve -> valve instanceof Valve.Tap tap && tap.bottle() == bottle)
                .toList();
    }

    /** Returns the corners of the pipe that runs through a valve, in the direction of the flow. */
    List<Vec> pipe(Valve valve) {
        Vec at = place(valve);
        double end = box(valve.to()).getMinY();
        if (valve instanceof Valve.Outlet outlet) {
            Rectangle2D from = box(outlet.from());
            double drop = from.getMinX() + DROP_INSET;
            return outlet.to() == Tank.CABIN
                    ? List.of(new Vec(at.x(), from.getMaxY()), at, new Vec(drop, at.y()), new Vec(drop, end))
                    : List.of(new Vec(from.getMinX(), at.y()), new Vec(TANK_A.getMaxX(), at.y()));
        }
        double neck = bottle(((Valve.Tap) valve).bottle()).x();
        double inlet = inlet(valve.to());
        return Stream.of(
                        new Vec(neck, NECK - VALVE_REACH / 2),
                        new Vec(neck, NECK),
                        new Vec(at.x(), NECK),
                        new Vec(at.x(), HEADER),
                        new Vec(inlet, HEADER),
                        new Vec(inlet, end))
                .distinct()
                .toList();
    }

    /** Keeps a tank's inlet under its own taps, so that no pipes cross, and the cabin's clear of tank A. */
    private double inlet(Tank tank) {
        double[] taps = valves.stream()
                .filter(valve -> valve instanceof Valve.Tap && valve.to() == tank)
                .mapToDouble(valve -> place(valve).x())
                .toArray();
        boolean passesTankA = tank == Tank.CABIN && valves.stream().anyMatch(Valve.Outlet.class::isInstance);
        return passesTankA ? taps[0] : Numbers.clamp(middle(box(tank)).x(), taps[0], taps[taps.length - 1]);
    }

    /** Returns the number of the valve under a point. A bottle stands for its nearest tap, and a filter for its outlet. */
    Optional<Integer> valveAt(Vec point) {
        return valves.stream()
                .filter(valve -> place(valve).distanceTo(point) <= VALVE_REACH || standsFor(valve, point))
                .min(Comparator.comparingDouble(valve -> place(valve).distanceTo(point)))
                .map(valves::indexOf);
    }

    private boolean standsFor(Valve valve, Vec point) {
        if (valve instanceof Valve.Outlet outlet) {
            return outlet.to() == Tank.CABIN
                    && Math.abs(point.y() - OUTLET_ROW) <= VALVE_REACH
                    && Numbers.inRange(point.x() - box(outlet.from()).getMinX(), OUTLET_INSET, DROP_INSET);
        }
        return Math.abs(point.x() - bottle(((Valve.Tap) valve).bottle()).x()) <= BOTTLE_HALF_WIDTH
                && Numbers.inRange(point.y(), BOTTLE_TOP, TAP_ROW);
    }
}
