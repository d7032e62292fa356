package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import java.util.Locale;
import javafx.scene.control.Label;

/** The product's name, as shown at the left of every top bar. */
public final class Wordmark extends Label {
    public Wordmark(Look look) {
        super(look.text("product").toUpperCase(Locale.ROOT));
        getStyleClass().add("wordmark");
        setMinWidth(USE_PREF_SIZE);
    }
}
