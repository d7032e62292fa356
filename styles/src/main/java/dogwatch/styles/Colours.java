package dogwatch.styles;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.files.Resources;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The palettes that a player can choose from. */
public enum Colours {
    STANDARD,
    HIGH_CONTRAST,
    /** For protanopia and deuteranopia. */
    RED_GREEN,
    /** For tritanopia. */
    BLUE_YELLOW;

    private static final Pattern TOKEN = Pattern.compile("-dw-([a-z]+): (#[0-9a-f]{6});");

    /** Returns the palette's style sheets. Later ones override earlier ones. */
    List<String> sheets() {
        return this == STANDARD ? List.of("tokens.css") : List.of("tokens.css", "palettes/" + Keys.of(this) + ".css");
    }

    /** Reads each tone's colour, as in "#ffb547", from the palette's style sheets. */
    public Map<Tone, String> hexCodes() {
        Map<Tone, String> codes = new EnumMap<>(Tone.class);
        for (String sheet : sheets()) {
            TOKEN.matcher(Resources.read(Colours.class, sheet))
                    .results()
                    .forEach(token ->
                            codes.put(Keys.parse(Tone.class, token.group(1)).orElseThrow(), token.group(2)));
        }
        return codes;
    }
}
