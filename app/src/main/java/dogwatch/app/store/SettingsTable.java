package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.sim.contract.Keys;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The settings that belong to the saved game, not the machine: the player's name, the scenario files that they have opened, and what Continue and resuming as host need. */
public final class SettingsTable {
    private SettingsTable() {}

    /** The settings that early releases stored here instead of in {@link SettingsFile}. */
    public record Earlier(boolean sound, boolean reducedMotion, boolean clickInsteadOfHold) {}

    /** The rows that hosting keeps. Each holds one value as JSON. */
    public enum Hosting {
        /** The secret from which join codes and tokens are derived, as hexadecimal. */
        HOST_KEY,
        HOST_REVOCATIONS,
        HOST_NETWORK,
        HOST_API_PLAYERS,
        HOST_RESTARTS,
        /** The UUID by which stage lights know this host. */
        HOST_LIGHTS_CID,
        /** The path of the lights file that was last used. */
        HOST_LIGHTS_FILE,
        /** When the database was last restored from a backup, in seconds since 1970. */
        HOST_RESTORED_AT
    }

    /**
     * Another machine's ship that this console has joined and not left.
     *
     * @param token a secret, which must be kept nowhere but in the database
     * @param joinedAt in milliseconds since 1970
     */
    public record JoinedShip(String address, String token, String player, long joinedAt) {}

    public static Optional<JoinedShip> joinedShip(Handle sql) {
        return read(sql, "joined_ship", JoinedShip.class);
    }

    public static void saveJoinedShip(Handle sql, JoinedShip ship) {
        save(sql, "joined_ship", ship);
    }

    public static void forgetJoinedShip(Handle sql) {
        sql.execute("DELETE FROM settings WHERE name = 'joined_ship'");
    }

    /** Records that the latest single watch of that kind has just been taken up again. */
    public static void noteResumed(Handle sql, WatchTable.Kind kind) {
        save(sql, "resumed_" + Keys.of(kind), Instant.now().toEpochMilli());
    }

    public static Optional<Instant> resumedAt(Handle sql, WatchTable.Kind kind) {
        return read(sql, "resumed_" + Keys.of(kind), Long.class).map(Instant::ofEpochMilli);
    }

    public static Optional<Earlier> earlier(Handle sql) {
        return read(sql, "preferences", Earlier.class);
    }

    public static Optional<String> playerName(Handle sql) {
        return read(sql, "player", String.class).filter(name -> !name.isEmpty());
    }

    public static void savePlayerName(Handle sql, String name) {
        save(sql, "player", name);
    }

    /** Returns the paths of the scenario files that have been opened, latest first. */
    public static List<String> openedScenarios(Handle sql) {
        return read(sql, "opened_scenarios", String[].class).map(List::of).orElse(List.of());
    }

    public static void saveOpenedScenarios(Handle sql, List<String> paths) {
        save(sql, "opened_scenarios", paths);
    }

    public static <T> Optional<T> read(Handle sql, Hosting row, Class<T> type) {
        return read(sql, Keys.of(row), type);
    }

    public static void save(Handle sql, Hosting row, Object value) {
        save(sql, Keys.of(row), value);
    }

    public static void delete(Handle sql, Hosting row) {
        sql.execute("DELETE FROM settings WHERE name = ?", Keys.of(row));
    }

    private static <T> Optional<T> read(Handle sql, String name, Class<T> type) {
        return sql.select("SELECT setting FROM settings WHERE name = ?", name)
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.read(json, type));
    }

    private static void save(Handle sql, String name, Object value) {
        sql.execute("MERGE INTO settings KEY (name) VALUES (?, ?)", name, Json.write(value));
    }
}
