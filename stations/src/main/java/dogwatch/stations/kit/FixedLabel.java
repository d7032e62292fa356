package dogwatch.stations.kit;

import dogwatch.styles.Tone;
import dogwatch.viewmodels.kit.TonedText;
import java.util.Locale;
import javafx.geometry.HPos;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.text.TextAlignment;

/** A label with a fixed position and size. */
public final class FixedLabel extends Label {
    /** The text styles: the shared ones, and denser ones for crowded panels. */
    public enum Face {
        CAPTION("type-caption"),
        HEADING("type-heading"),
        FIGURE("type-figure"),
        SMALL_FIGURE("type-small-figure"),
        SMALL("legend-small"),
        NAME("legend-name"),
        ADVICE("legend-advice"),
        READOUT("legend-readout"),
        /** Dark text on a background of the label's tone. */
        SIGN("legend-sign");

        private final String styleClass;

        Face(String styleClass) {
            this.styleClass = styleClass;
        }
    }

    private final Face face;

    public FixedLabel(Face face, Rectangle2D box, Pos alignment) {
        this.face = face;
        getStyleClass().add(face.styleClass);
        if (face != Face.SIGN) {
            getStyleClass().add("toned");
        }
        setAlignment(alignment);
        setTextAlignment(alignment.getHpos() == HPos.CENTER ? TextAlignment.CENTER : TextAlignment.LEFT);
        setMouseTransparent(true);
        setVisible(false);
        PanelPart.fit(this, box);
    }

    public FixedLabel wrapping() {
        setWrapText(true);
        return this;
    }

    /** Sets the text and its tone. The label is hidden while the text is empty. */
    public FixedLabel show(String text, Tone tone) {
        setText(face == Face.CAPTION ? text.toUpperCase(Locale.ROOT) : text);
        setVisible(!text.isEmpty());
        return tone.on(this);
    }

    public FixedLabel show(TonedText tonedText) {
        return show(tonedText.text(), tonedText.tone());
    }
}
