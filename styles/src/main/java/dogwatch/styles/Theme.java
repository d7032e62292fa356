package dogwatch.styles;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** Dresses a scene in the product's fonts and style sheets. */
public final class Theme {
    public static final String WORD_FONT = "Oxanium";
    public static final String FIGURE_FONT = "Share Tech Mono";

    private static final List<String> FONT_FILES = List.of("Oxanium-Regular", "Oxanium-Bold", "ShareTechMono-Regular");
    private static final List<String> SHEETS = List.of("tokens.css", "components.css");

    private Theme() {}

    public static void apply(Scene scene) {
        for (String file : FONT_FILES) {
            // Loaded from a stream, because Font does not decode a space in a URL.
            try (InputStream font =
                    Resources.find(Theme.class, "fonts/" + file + ".ttf").openStream()) {
                Font.loadFont(font, 0);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        for (String sheet : SHEETS) {
            scene.getStylesheets().add(Resources.find(Theme.class, sheet).toExternalForm());
        }
    }
}
