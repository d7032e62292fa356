package dogwatch.styles;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.paint.Color;

/** The style sheet's colours, for art that is drawn rather than styled. */
public final class Palette {
    private static final Pattern TOKEN = Pattern.compile("-dw-([a-z]+): (#[0-9a-f]{6});");

    private final Map<Tone, String> hex = new EnumMap<>(Tone.class);
    private final Map<Tone, Color> colors = new EnumMap<>(Tone.class);

    public Palette() {
        Matcher token = TOKEN.matcher(Resources.read(Palette.class, "tokens.css"));
        while (token.find()) {
            Tone tone = Keys.parse(Tone.class, token.group(1)).orElseThrow();
            hex.put(tone, token.group(2));
            colors.put(tone, Color.web(token.group(2)));
        }
    }

    public Color color(Tone tone) {
        return requireNonNull(colors.get(tone));
    }

    public String hex(Tone tone) {
        return requireNonNull(hex.get(tone));
    }
}
