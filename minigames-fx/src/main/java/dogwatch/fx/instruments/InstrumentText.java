package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.Theme;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** The text styles used on boards. Each text is anchored to a point on its baseline, even as its words change. */
public enum InstrumentText {
    ENGRAVED(Theme.WORD_FONT, FontWeight.BOLD, 14),
    ADVICE(Theme.WORD_FONT, FontWeight.BOLD, 20),
    SCALE(Theme.FIGURE_FONT, FontWeight.NORMAL, 15),
    READOUT(Theme.FIGURE_FONT, FontWeight.NORMAL, 21),
    BIG_READOUT(Theme.FIGURE_FONT, FontWeight.NORMAL, 30);

    private final String family;
    private final FontWeight weight;
    private final double size;

    InstrumentText(String family, FontWeight weight, double size) {
        this.family = family;
        this.weight = weight;
        this.size = size;
    }

    public Text from(Vec start, String words, Color color) {
        Text text = new Text(start.x(), start.y(), words);
        text.setFont(Font.font(family, weight, size));
        text.setFill(color);
        return text;
    }

    public Text centred(Vec middle, String words, Color color) {
        return pulledBack(from(middle, words, color), 0.5);
    }

    public Text upTo(Vec end, String words, Color color) {
        return pulledBack(from(end, words, color), 1);
    }

    private static Text pulledBack(Text text, double share) {
        text.layoutBoundsProperty().subscribe(bounds -> text.setTranslateX(-share * bounds.getWidth()));
        return text;
    }
}
