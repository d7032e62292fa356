package dogwatch.stations.kit;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Meter;
import dogwatch.viewmodels.kit.TonedText;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/** A row that shows a system's health, the effect of that health, and a flame if its room is burning. */
public final class HealthRow extends PanelPart {
    private static final int SEGMENTS = 8;
    private static final Rectangle2D NAME = new Rectangle2D(0, 0, 78, 22);
    private static final Rectangle2D METER = new Rectangle2D(78, 7, 62, 8);
    private static final Rectangle2D FIGURE = new Rectangle2D(142, 0, 30, 22);
    private static final Point2D FLAME = new Point2D(184, 10);
    private static final double FLAME_ZOOM = 0.5;

    private final SystemId system;
    private final Meter meter = add(new Meter(SEGMENTS, METER.getWidth(), METER.getHeight()), METER);
    private final FixedLabel figure = add(new FixedLabel(FixedLabel.Face.SMALL_FIGURE, FIGURE, Pos.CENTER_RIGHT));
    private final FixedLabel effect;
    private final Node flame;

    public HealthRow(Look look, SystemId system, Rectangle2D box) {
        super(box);
        this.system = system;
        setId("health-" + Keys.of(system));
        add(new FixedLabel(FixedLabel.Face.SMALL, NAME, Pos.CENTER_LEFT))
                .show(look.texts().name("system", system), Tone.TEXT);
        effect = add(new FixedLabel(
                FixedLabel.Face.SMALL, new Rectangle2D(0, 0, box.getWidth(), NAME.getHeight()), Pos.CENTER_RIGHT));
        flame = add(look.sprites().centred(Flames.ART.zoomed(FLAME_ZOOM)), FLAME);
    }

    public void show(ShipState ship, TonedText consequence) {
        double health = ship.system(system).value();
        Tone tone = ship.system(system).offline() ? Tone.MUTED : Tone.ofHealth(health);
        tone.on(meter).showing(health / SystemState.FULL);
        figure.show(Long.toString(Math.round(health)), tone);
        effect.show(consequence);
        flame.setVisible(ship.interior().room(Compartment.housing(system)).burning());
    }
}
