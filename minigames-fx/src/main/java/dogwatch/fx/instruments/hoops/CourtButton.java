package dogwatch.fx.instruments.hoops;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A button that shows its action, with a note underneath. It has a thick edge while it has the focus. */
public final class CourtButton extends Group {
    private static final double DIMMED = 0.45;
    private static final double EDGE = 2;
    private static final double FOCUS_EDGE = 5;
    private static final Vec WORDS = new Vec(0, -2);
    private static final Vec NOTE = new Vec(0, 18);

    private final Look look;
    private final Rectangle2D place;
    private final Rectangle plate;
    private final Text words;
    private final Text note;

    public CourtButton(Look look, Rectangle2D place) {
        this.look = look;
        this.place = place;
        plate = plate(look, place);
        Vec middle = Geometry.middleOf(place);
        words = InstrumentText.ADVICE.centred(middle.plus(WORDS), "", look.color(Tone.TEXT));
        note = InstrumentText.ENGRAVED.centred(middle.plus(NOTE), "", look.color(Tone.MUTED));
        getChildren().addAll(plate, words, note);
    }

    static Rectangle plate(Look look, Rectangle2D place) {
        Rectangle plate = Geometry.rounded(Geometry.block(place));
        plate.setFill(look.color(Tone.PANEL));
        plate.setStroke(look.color(Tone.LINE));
        plate.setStrokeWidth(EDGE);
        return plate;
    }

    public void say(String text, String small, boolean live) {
        words.setText(text);
        note.setText(small);
        words.setFill(look.color(Tone.TEXT, live ? 1 : DIMMED));
        note.setFill(live ? look.color(Tone.YELLOW) : look.color(Tone.MUTED));
    }

    public void focus(boolean focused, Tone tone) {
        plate.setStroke(look.color(focused ? tone : Tone.LINE));
        plate.setStrokeWidth(focused ? FOCUS_EDGE : EDGE);
    }

    public boolean under(Vec point) {
        return place.contains(point.x(), point.y());
    }
}
