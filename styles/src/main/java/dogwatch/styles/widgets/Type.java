package dogwatch.styles.widgets;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.Tone;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** The text styles, each with its own size and typeface. */
public enum Type {
    LOGO,
    STAMP,
    TITLE,
    HEADING,
    /** A small upper-case heading over a group. */
    CAPTION,
    LEAD,
    BODY,
    NOTE,
    FIGURE,
    SMALL_FIGURE,
    BIG_FIGURE;

    public Label label(String text) {
        Label label = new Label(this == CAPTION ? text.toUpperCase(Locale.ROOT) : text);
        label.getStyleClass().add("type-" + Keys.of(this).replace('_', '-'));
        return label;
    }

    public Label label(String text, Tone tone) {
        Label label = tone.on(label(text));
        label.getStyleClass().add("toned");
        return label;
    }

    /** Creates a label that wraps on to as many lines as it needs. */
    public Label paragraph(String text) {
        return wrapping(label(text));
    }

    public Label paragraph(String text, Tone tone) {
        return wrapping(label(text, tone));
    }

    private static Label wrapping(Label label) {
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }
}
