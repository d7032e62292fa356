package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The name of a key on a cap, centred on the origin. It fills with its valve's colour when it should be pressed. */
final class KeyCap extends Group {
    private static final double HEIGHT = 28;
    private static final double PADDING = 10;
    private static final double CORNER = 10;
    private static final double EDGE = 2;
    private static final Vec BASELINE = new Vec(0, 5);

    private final Look look;
    private final Rectangle cap = new Rectangle(0, -HEIGHT / 2, 0, HEIGHT);
    private final Text name;

    KeyCap(Look look) {
        this.look = look;
        name = InstrumentText.ENGRAVED.centred(BASELINE, "", look.color(Tone.TEXT));
        name.layoutBoundsProperty().subscribe(bounds -> {
            cap.setWidth(bounds.getWidth() + 2 * PADDING);
            cap.setX(-cap.getWidth() / 2);
        });
        Geometry.rounded(cap, CORNER);
        cap.setStrokeWidth(EDGE);
        getChildren().addAll(cap, name);
    }

    void show(KeyControl key, boolean wanted) {
        boolean core = key == KeyControl.UP || key == KeyControl.DOWN;
        Color color = look.color(core ? CoolantLayout.CORE_TONE : CoolantLayout.LOOP_TONE);
        name.setText(look.keyName(key));
        name.setFill(look.color(wanted ? Tone.GROUND : Tone.TEXT));
        cap.setFill(wanted ? color : look.color(Tone.RAISED));
        cap.setStroke(wanted ? look.color(Tone.TEXT) : color);
    }

    double width() {
        return cap.getWidth();
    }
}
