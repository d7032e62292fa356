package dogwatch.stations.instruments;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Arc;

/** Engineering: the reactor, and the bus that feeds four machines, each of which works as well as it is. */
final class ReactorBoard extends Instrument {
    private static final Point2D REACTOR = new Point2D(190, 240);
    private static final Point2D REACTOR_READOUT = new Point2D(70, 462);
    private static final double REACTOR_READOUT_WIDTH = 240;
    private static final double DIAL_RADIUS = 156;
    private static final double DIAL_STROKE = 12;
    private static final double DIAL_START = 225;
    private static final double DIAL_SWEEP = -270;
    private static final double ORBIT_DEGREES_A_SECOND = 50;
    private static final double DIMMEST_CORE = 0.45;
    private static final double CORE_BREATH = 0.06;
    private static final double CORE_BREATH_SECONDS = 2.4;

    private static final List<SystemId> BAYS =
            List.of(SystemId.POWER_GRID, SystemId.COOLANT, SystemId.ENGINES, SystemId.SHIELDS);
    private static final Point2D FIRST_BAY = new Point2D(400, 110);
    private static final Dimension2D BAY = new Dimension2D(168, 450);
    private static final double BAY_PITCH = 176;
    private static final double BAY_PADDING = 14;
    private static final double MACHINE_TOP = 36;
    private static final double READOUT_TOP = 352;
    private static final Point2D FIRE = new Point2D(116, 270);

    private final Arc dial;
    private final Node core;
    private final Node orbits;
    private final Map<SystemId, Machine> machines = new EnumMap<>(SystemId.class);
    private final Map<SystemId, Node> fires = new EnumMap<>(SystemId.class);

    ReactorBoard(Look look) {
        super(look);
        place(sprite("bus"), 0, 0);
        place(centred("reactor", Tone.CAUTION), REACTOR.getX(), REACTOR.getY());
        dial = place(
                stroked(new Arc(0, 0, DIAL_RADIUS, DIAL_RADIUS, DIAL_START, 0), Tone.CAUTION, DIAL_STROKE),
                REACTOR.getX(),
                REACTOR.getY());
        core = place(centred("core", Tone.CAUTION), REACTOR.getX(), REACTOR.getY());
        orbits = place(centred("orbits", Tone.CAUTION), REACTOR.getX(), REACTOR.getY());
        place(readout(SystemId.REACTOR, REACTOR_READOUT_WIDTH), REACTOR_READOUT.getX(), REACTOR_READOUT.getY());
        BAYS.forEach(this::addBay);
    }

    private void addBay(SystemId system) {
        double left = FIRST_BAY.getX() + BAY_PITCH * BAYS.indexOf(system);
        double top = FIRST_BAY.getY();
        Region card = Boxes.styled(new Region(), "card");
        card.setPrefSize(BAY.getWidth(), BAY.getHeight());
        place(card, left, top);
        machines.put(system, place(Machine.of(system, this), left + BAY_PADDING, top + MACHINE_TOP));
        fires.put(system, place(centred("fire", Tone.EMBER), left + FIRE.getX(), top + FIRE.getY()));
        place(readout(system, BAY.getWidth() - 2 * BAY_PADDING), left + BAY_PADDING, top + READOUT_TOP);
    }

    @Override
    void draw(ShipState ship, double age, double seconds) {
        double power = output(SystemId.REACTOR);
        double size = Numbers.lerp(DIMMEST_CORE, 1, power) - CORE_BREATH * Ease.wave(age, CORE_BREATH_SECONDS);
        // Whole degrees, so that a steady reactor leaves the dial alone.
        dial.setLength(Math.rint(DIAL_SWEEP * power));
        core.setScaleX(size);
        core.setScaleY(size);
        turn(orbits, ORBIT_DEGREES_A_SECOND * power * seconds);
        machines.forEach((system, machine) -> machine.run(output(system), age, seconds));
        fires.forEach((system, fire) -> Blaze.draw(fire, health(system), age));
    }
}
