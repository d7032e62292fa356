package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A line of text on a plate that fits it, centred on the origin. It is hidden while the text is empty. */
public final class TextPlate extends Group {
    private static final double PLATE_OPACITY = 0.82;

    private final Look look;
    private final Rectangle plate = new Rectangle();
    private final Text words;

    public TextPlate(Look look, InstrumentText instrumentText) {
        this.look = look;
        words = instrumentText.centred(Vec.ZERO, "", look.color(Tone.TEXT));
        words.setTextOrigin(VPos.CENTER);
        // Lower the text, because the Oxanium font sits high on its line.
        words.setY(2);
        plate.setFill(look.color(Tone.GROUND, PLATE_OPACITY));
        Geometry.rounded(plate);
        getChildren().addAll(plate, words);
        setVisible(false);
    }

    public TextPlate say(String text, Tone tone) {
        setVisible(!text.isEmpty());
        words.setFill(look.color(tone));
        if (!text.equals(words.getText())) {
            words.setText(text);
            plate.setWidth(words.getLayoutBounds().getWidth() + Boxes.WIDE);
            plate.setHeight(words.getLayoutBounds().getHeight() + Boxes.GAP);
            plate.setX(-plate.getWidth() / 2);
            plate.setY(-plate.getHeight() / 2);
        }
        return this;
    }

    public double width() {
        return plate.getWidth();
    }
}
