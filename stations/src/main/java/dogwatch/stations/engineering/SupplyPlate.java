package dogwatch.stations.engineering;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.stations.kit.GaugeRow;
import dogwatch.stations.kit.HealthRow;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.LargeText;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/** The power supply plate: the reactor, its limits, the battery, the spare coolant and the presets. */
final class SupplyPlate extends PanelPart {
    static final Rectangle2D REACTOR = new Rectangle2D(20, 30, 288, 276);

    private static final Rectangle2D BOX = new Rectangle2D(0, 0, 328, 660);
    /** In large text, the readings and the presets stand beside the reactor, moved by {@link #BESIDE}. */
    private static final Rectangle2D LOW_BOX = new Rectangle2D(0, 0, StationPanel.NARROW_WIDTH, 356);

    private static final Point2D BESIDE = new Point2D(400, -300);
    private static final Point2D REACTOR_BESIDE = new Point2D(40, 16);
    private static final List<SystemId> PLANT = List.of(SystemId.REACTOR, SystemId.POWER_GRID, SystemId.COOLANT);
    private static final Rectangle2D FIRST_HEALTH = new Rectangle2D(20, 316, 288, 23);
    private static final Rectangle2D BATTERY = new Rectangle2D(20, 394, 288, 40);
    private static final int BATTERY_SEGMENTS = 20;
    private static final Rectangle2D COOLANT = new Rectangle2D(20, 453, 288, 40);
    private static final Rectangle2D PRESETS = new Rectangle2D(20, 504, 288, 140);

    private final Reactor reactor;
    private final Map<SystemId, HealthRow> health = new EnumMap<>(SystemId.class);
    private final GaugeRow battery;
    private final GaugeRow coolant;
    private final PresetKeys presets;

    SupplyPlate(Look look, EngineeringActions actions) {
        super(LargeText.on(look) ? LOW_BOX : BOX, look.text("system.reactor"));
        reactor = add(new Reactor(look, REACTOR));
        for (SystemId system : PLANT) {
            double top = FIRST_HEALTH.getMinY() + PLANT.indexOf(system) * FIRST_HEALTH.getHeight();
            health.put(
                    system,
                    add(new HealthRow(
                            look,
                            system,
                            new Rectangle2D(
                                    FIRST_HEALTH.getMinX(), top, FIRST_HEALTH.getWidth(), FIRST_HEALTH.getHeight()))));
        }
        coolant = add(new GaugeRow(look, "free-coolant", COOLANT, look.text("coolant.caption"), Power.COOLANT_UNITS));
        battery = add(new GaugeRow(look, "battery", BATTERY, look.text("gauge.battery"), BATTERY_SEGMENTS));
        presets = add(new PresetKeys(look, PRESETS, actions));
        if (LargeText.on(look)) {
            move(reactor, REACTOR_BESIDE);
            health.values().forEach(row -> move(row, BESIDE));
            List.of(coolant, battery, presets).forEach(part -> move(part, BESIDE));
        }
    }

    private static void move(Node part, Point2D by) {
        part.setLayoutX(part.getLayoutX() + by.getX());
        part.setLayoutY(part.getLayoutY() + by.getY());
    }

    void show(SupplyReading supply, boolean storing) {
        ShipState ship = supply.ship();
        Power power = ship.power();
        reactor.show(supply);
        health.forEach((system, row) -> row.show(ship, supply.limit(system)));
        battery.show(Math.rint(power.battery()) / Gauge.FULL, supply.battery(), OrderLimit.on(ship, Gauge.BATTERY));
        coolant.show((double) power.freeCoolant() / Power.COOLANT_UNITS, supply.coolant(), List.of());
        presets.show(power, storing);
    }

    Reactor reactor() {
        return reactor;
    }

    Node battery() {
        return battery;
    }

    PresetKeys presets() {
        return presets;
    }
}
