package dogwatch.app.host;

import dogwatch.app.format.Errors;
import dogwatch.app.format.UserError;
import java.text.Normalizer;

/** The rules for a player's name. Any text will do, so long as it fits on a tab. */
public final class PlayerNames {
    public static final int LONGEST = 24;

    private PlayerNames() {}

    /** Without the blanks around it, and with accents in one standard form. */
    public static String clean(String typed) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC).strip();
        if (name.isEmpty() || name.length() > LONGEST || name.chars().anyMatch(Character::isISOControl)) {
            throw new UserError(Errors.say("player_names.name_needs_from", LONGEST));
        }
        return name;
    }
}
