package dogwatch.app.store;

import dogwatch.app.format.Json;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** What belongs to the voyage and not to the machine: the player's name and the host's key. */
public final class SettingsTable {
    private SettingsTable() {}

    /** The settings as they were kept before {@link SettingsFile}. */
    public record Earlier(boolean sound, boolean reducedMotion, boolean clickInsteadOfHold) {}

    public static Optional<Earlier> earlier(Handle sql) {
        return sql.createQuery("SELECT setting FROM settings WHERE name = 'preferences'")
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, Earlier.class));
    }

    public static Optional<String> playerName(Handle sql) {
        return sql.createQuery("SELECT setting FROM settings WHERE name = 'player'")
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, String.class))
                .filter(name -> !name.isEmpty());
    }

    public static void savePlayerName(Handle sql, String name) {
        sql.execute("MERGE INTO settings KEY (name) VALUES ('player', ?)", Json.write(name));
    }

    /** What this voyage's join codes and tokens are derived from, as hexadecimal. */
    public static Optional<String> hostKey(Handle sql) {
        return sql.createQuery("SELECT setting FROM settings WHERE name = 'host_key'")
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, String.class));
    }

    public static void saveHostKey(Handle sql, String key) {
        sql.execute("MERGE INTO settings KEY (name) VALUES ('host_key', ?)", Json.write(key));
    }
}
