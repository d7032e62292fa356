package dogwatch.stations.sensors;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.HealthRow;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.kit.TonedText;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** The scope, with its range, the locks and the state of the array in the corners. */
final class ScopePlate extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(0, 0, 600, 660);
    private static final Rectangle2D RANGE_WORD = new Rectangle2D(470, 16, 108, 18);
    private static final Rectangle2D RANGE = new Rectangle2D(470, 34, 108, 28);
    private static final Rectangle2D LANE_EFFECT = new Rectangle2D(458, 62, 120, 18);
    private static final Rectangle2D LOCKS_WORD = new Rectangle2D(20, 566, 100, 18);
    private static final Rectangle2D LOCKS = new Rectangle2D(20, 584, 100, 28);
    private static final Rectangle2D NAMED_WORD = new Rectangle2D(478, 566, 100, 18);
    private static final Rectangle2D NAMED = new Rectangle2D(478, 584, 100, 28);
    private static final Rectangle2D SENSORS = new Rectangle2D(20, 624, 272, 22);
    private static final Rectangle2D COMMS = new Rectangle2D(312, 624, 272, 22);

    private final Look look;
    private final Scope scope;
    private final FixedLabel range = add(new FixedLabel(FixedLabel.Face.FIGURE, RANGE, Pos.CENTER_RIGHT));
    private final FixedLabel laneEffect = add(new FixedLabel(FixedLabel.Face.SMALL, LANE_EFFECT, Pos.CENTER_RIGHT));
    private final FixedLabel locks = add(new FixedLabel(FixedLabel.Face.FIGURE, LOCKS, Pos.CENTER_LEFT));
    private final FixedLabel named = add(new FixedLabel(FixedLabel.Face.FIGURE, NAMED, Pos.CENTER_RIGHT));
    private final HealthRow sensors;
    private final HealthRow comms;

    ScopePlate(Look look, SensorsActions actions) {
        super(BOX, look.text("scope"));
        this.look = look;
        setId("scope-plate");
        scope = add(new Scope(look, actions));
        add(new FixedLabel(FixedLabel.Face.CAPTION, RANGE_WORD, Pos.CENTER_RIGHT))
                .show(look.text("scope.range"), Tone.MUTED);
        add(new FixedLabel(FixedLabel.Face.CAPTION, LOCKS_WORD, Pos.CENTER_LEFT))
                .show(look.text("scope.locks"), Tone.MUTED);
        add(new FixedLabel(FixedLabel.Face.CAPTION, NAMED_WORD, Pos.CENTER_RIGHT))
                .show(look.text("scope.named"), Tone.MUTED);
        sensors = add(new HealthRow(look, SystemId.SENSORS, SENSORS));
        comms = add(new HealthRow(look, SystemId.COMMS, COMMS));
    }

    Scope scope() {
        return scope;
    }

    void show(ArrayReading array, String selectedId) {
        ShipState ship = array.ship();
        scope.show(array, selectedId);
        range.show(
                look.text("km", Math.round(array.range())),
                array.dead() || ship.sensors().jammed() ? Tone.DANGER : Tone.INFO);
        laneEffect.show(array.laneEffect());
        long used = ship.sensors().locksInUse();
        locks.show(look.text("out_of", used, ship.locks()), used >= ship.locks() ? Tone.CAUTION : Tone.INFO);
        int count = ship.sensors().identified();
        named.show(OrderLimit.on(ship, Gauge.IDENTIFIED).stream()
                .filter(OrderLimit::floor)
                .findFirst()
                .map(target -> new TonedText(
                        look.text("out_of", count, Math.round(target.value())), OrderTag.tone(target.met())))
                .orElse(new TonedText(Integer.toString(count), Tone.INFO)));
        sensors.show(ship, array.power(SystemId.SENSORS));
        comms.show(ship, array.power(SystemId.COMMS));
    }
}
