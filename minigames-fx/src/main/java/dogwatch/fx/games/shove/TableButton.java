package dogwatch.fx.games.shove;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A button that shows its action, with its key underneath. */
final class TableButton extends Group {
    private static final double DIMMED = 0.45;
    private static final double KEY_DROP = 20;
    private static final double EDGE = 2;

    private final Look look;
    private final Rectangle plate;
    private final Text words;
    private final Text key;

    TableButton(Look look, Rectangle2D place) {
        this.look = look;
        plate = Geometry.rounded(Geometry.block(place), Boxes.MARGIN);
        plate.setFill(look.color(Tone.PANEL));
        plate.setStrokeWidth(EDGE);
        Vec middle = Geometry.middleOf(place);
        words = InstrumentText.ADVICE.centred(middle, "", look.color(Tone.TEXT));
        key = InstrumentText.ENGRAVED.centred(middle.plus(new Vec(0, KEY_DROP)), "", look.color(Tone.MUTED));
        getChildren().addAll(plate, words, key);
    }

    void say(String text, String keyName, Tone tone, boolean live) {
        words.setText(text);
        key.setText(keyName);
        words.setFill(look.color(tone, live ? 1 : DIMMED));
        plate.setStroke(words.getFill());
    }
}
