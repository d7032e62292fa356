package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import org.jspecify.annotations.Nullable;

/** A database file is damaged. Nothing has been written to it. */
public final class DamagedDatabaseError extends UserError {
    private static final long serialVersionUID = 1;

    private final String damage;

    /** Creates the error. {@code damage} describes what was found, in words that can follow a colon. */
    DamagedDatabaseError(DatabaseFile file, String damage, @Nullable Throwable cause) {
        super(ErrorText.say("inspection.damaged", file.path(), damage), cause);
        this.damage = damage;
    }

    public String damage() {
        return damage;
    }
}
