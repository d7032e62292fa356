package dogwatch.styles;

import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import javafx.util.Subscription;

/** Applies the product's fonts and style sheets to a scene. */
public final class Theme {
    public static final String WORD_FONT = "Oxanium";
    public static final String FIGURE_FONT = "Share Tech Mono";

    private static final List<String> FONT_FILES = List.of("Oxanium-Regular", "Oxanium-Bold", "ShareTechMono-Regular");

    private Theme() {}

    /** Applies the theme. The scene follows changes of palette until the subscription ends. */
    public static Subscription apply(Scene scene, Look look) {
        for (String file : FONT_FILES) {
            // Loaded from a stream, because Font does not decode a space in a URL.
            try (InputStream font =
                    Resources.find(Theme.class, "fonts/" + file + ".ttf").openStream()) {
                Font.loadFont(font, 0);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return look.preferences().map(Preferences::colours).subscribe(colours -> {
            scene.setFill(look.color(Tone.GROUND));
            scene.getStylesheets()
                    .setAll(Stream.concat(colours.sheets().stream(), Stream.of("components.css"))
                            .map(sheet -> Resources.find(Theme.class, sheet).toExternalForm())
                            .toList());
        });
    }
}
