package dogwatch.styles;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.paint.Color;

/** One palette's colours, read from its style sheets, for art that is drawn rather than styled. */
public final class Palette {

    private static final Map<Colours, Palette> READ = new ConcurrentHashMap<>();

    private final Map<Tone, String> hex;
    private final Map<Tone, Color> colors = new EnumMap<>(Tone.class);

    private Palette(Colours colours) {
        hex = colours.hexCodes();
        hex.forEach((tone, code) -> colors.put(tone, Color.web(code)));
    }

    public static Palette of(Colours colours) {
        return READ.computeIfAbsent(colours, Palette::new);
    }

    public Color color(Tone tone) {
        return requireNonNull(colors.get(tone));
    }

    public String hex(Tone tone) {
        return requireNonNull(hex.get(tone));
    }
}
