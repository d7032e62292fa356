package dogwatch.fx.overlay;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.geometry.Dimension2D;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** Two doors that hide the board while the clock is stopped, and part on the last beat of the count-in. */
final class Shutter extends StackPane {
    private static final int BEATS = 3;
    private static final double BEAT_SECONDS = 0.4;
    private static final double DIAL_RADIUS = 84;
    private static final double DIAL_STROKE = 5;
    private static final double DIAL_FROM_SCALE = 0.7;

    private final Look look;
    private final ImageView upper;
    private final ImageView lower;
    private final Label count = Type.LOGO.label("");
    private final StackPane dial;
    private final ReadOnlyBooleanWrapper ajar = new ReadOnlyBooleanWrapper();
    private int beat = -1;

    Shutter(Look look, Tone tone, Dimension2D room) {
        this.look = look;
        upper = look.sprite(Art.of(Shutter.class, "shutter-upper").tinted(tone));
        lower = look.sprite(Art.of(Shutter.class, "shutter-lower").tinted(tone));
        upper.setFitWidth(room.getWidth());
        lower.setFitWidth(room.getWidth());
        upper.setFitHeight(room.getHeight() / 2);
        lower.setFitHeight(room.getHeight() / 2);
        Circle face = new Circle(DIAL_RADIUS, look.color(Tone.GROUND));
        face.setStroke(look.color(tone));
        face.setStrokeWidth(DIAL_STROKE);
        count.setId("count-in");
        count.setTranslateY(Boxes.GAP);
        dial = new StackPane(face, count);
        setId("shutter");
        getChildren().addAll(new VBox(upper, lower), dial);
        setClip(new Rectangle(room.getWidth(), room.getHeight()));
        setMouseTransparent(true);
        close();
    }

    /** Whether the doors are at least partly open. */
    ReadOnlyBooleanProperty ajarProperty() {
        return ajar.getReadOnlyProperty();
    }

    void close() {
        beat = -1;
        part(0);
        dial.setVisible(false);
    }

    /** Shows the count-in at the given time since it began, and returns whether it is over. */
    boolean countIn(double seconds) {
        int now = (int) (seconds / BEAT_SECONDS);
        if (now != beat) {
            beat = now;
            count.setText(Integer.toString(BEATS - beat));
            look.play(beat < BEATS ? Sounds.BEAT : Sounds.GO);
        }
        double size = Numbers.lerp(DIAL_FROM_SCALE, 1, Ease.snap(seconds % BEAT_SECONDS / Ease.SNAP));
        dial.setVisible(true);
        dial.setScaleX(size);
        dial.setScaleY(size);
        part(beat >= BEATS ? 1 : Ease.out(seconds / BEAT_SECONDS - (BEATS - 1)));
        setVisible(beat < BEATS);
        return beat >= BEATS;
    }

    /** Opens the doors with no count-in, for a turn-based game. Returns whether they are fully open. */
    boolean openAtOnce(double seconds) {
        part(Ease.out(seconds / BEAT_SECONDS));
        setVisible(seconds < BEAT_SECONDS);
        return seconds >= BEAT_SECONDS;
    }

    private void part(double share) {
        upper.setTranslateY(-share * upper.getFitHeight());
        lower.setTranslateY(share * lower.getFitHeight());
        ajar.set(share > 0);
        setVisible(true);
    }
}
