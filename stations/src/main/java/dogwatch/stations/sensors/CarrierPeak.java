package dogwatch.stations.sensors;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.model.sensors.CarrierSignal;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.transform.Scale;

/** A carrier's peak on the spectrum: ragged for a jammer, smooth for a call. Its origin is at its frequency. */
final class CarrierPeak extends Group {
    private static final double FOOT = 88;
    private static final double HALF_HEIGHT = 32;
    private static final Rectangle2D NAME = new Rectangle2D(-40, 4, 80, 19);
    private static final double SWAY = 0.14;
    private static final double SWAY_SECONDS = 0.9;

    /** The relative height of a jammer's peak while the tuner is on it. */
    private static final double FILTERED = 0.45;

    private final Look look;
    private final SpriteSlot shape;
    private final Scale height = new Scale(1, 1, 0, HALF_HEIGHT);
    private final FixedLabel name = new FixedLabel(FixedLabel.Face.SMALL, NAME, Pos.CENTER);
    private final OrderTag order = new OrderTag(NAME);
    private double tallest = 1;

    CarrierPeak(Look look) {
        this.look = look;
        shape = new SpriteSlot(look);
        shape.setLayoutY(FOOT - HALF_HEIGHT);
        shape.getTransforms().add(height);
        getChildren().addAll(shape, name, order);
    }

    void show(CarrierSignal carrier, boolean caught, boolean ordered) {
        boolean jammer = carrier.kind() == CarrierSignal.Kind.JAMMER;
        Tone tone = caught ? Tone.GOOD : jammer ? Tone.DANGER : Tone.CAUTION;
        String words = look.texts().name("carrier", carrier.kind());
        shape.show(ContactGlyphs.art(Keys.of(carrier.kind())).tinted(tone));
        tallest = jammer && caught ? FILTERED : 1;
        name.show(ordered ? "" : words, tone);
        if (ordered) {
            order.show(words, OrderTag.Sign.FLAG, caught);
        } else {
            order.hide();
        }
    }

    void animate(double age) {
        height.setY(tallest * (1 - SWAY * Ease.wave(age, SWAY_SECONDS)));
    }
}
