package dogwatch.styles;

import dogwatch.sim.contract.Keys;
import java.util.List;

/** The palettes that a player can choose from. */
public enum Colours {
    STANDARD,
    HIGH_CONTRAST,
    /** For protanopia and deuteranopia. */
    RED_GREEN,
    /** For tritanopia. */
    BLUE_YELLOW;

    /** Returns the palette's style sheets. Later ones override earlier ones. */
    List<String> sheets() {
        return this == STANDARD ? List.of("tokens.css") : List.of("tokens.css", "palettes/" + Keys.of(this) + ".css");
    }
}
