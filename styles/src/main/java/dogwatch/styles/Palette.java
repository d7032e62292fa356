package dogwatch.styles;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.files.Resources;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.paint.Color;

/** One palette's colours, read from its style sheets, for art that is drawn rather than styled. */
public final class Palette {
    private static final Pattern TOKEN = Pattern.compile("-dw-([a-z]+): (#[0-9a-f]{6});");
    private static final Map<Colours, Palette> READ = new ConcurrentHashMap<>();

    private final Map<Tone, String> hex = new EnumMap<>(Tone.class);
    private final Map<Tone, Color> colors = new EnumMap<>(Tone.class);

    private Palette(Colours colours) {
        for (String sheet : colours.sheets()) {
            Matcher token = TOKEN.matcher(Resources.read(Palette.class, sheet));
            while (token.find()) {
                Tone tone = Keys.parse(Tone.class, token.group(1)).orElseThrow();
                hex.put(tone, token.group(2));
                colors.put(tone, Color.web(token.group(2)));
            }
        }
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
