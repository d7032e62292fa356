package dogwatch.app.host;

import dogwatch.app.store.Database;
import dogwatch.app.store.SettingsTable;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Stores what a host must remember across a restart, apart from the ship itself. */
public final class HostingStore {
    private static final int KEY_BYTES = 32;

    private final HostThread hostThread;
    private final Database database;

    @Inject
    HostingStore(HostThread hostThread, Database database) {
        this.hostThread = hostThread;
        this.database = database;
    }

    /** Returns the secret from which join codes and tokens are derived. Renewing it invalidates them all. */
    public CompletableFuture<byte[]> key(boolean renew) {
        return hostThread.ask(() -> HexFormat.of()
                .parseHex(database.read(sql -> SettingsTable.read(sql, SettingsTable.Hosting.HOST_KEY, String.class))
                        .filter(kept -> !renew)
                        .orElseGet(this::makeKey)));
    }

    public <T> CompletableFuture<Optional<T>> read(SettingsTable.Hosting row, Class<T> type) {
        return hostThread.ask(() -> database.read(sql -> SettingsTable.read(sql, row, type)));
    }

    /** Saves a value. The future completes when it is on disk. */
    public CompletableFuture<Void> save(SettingsTable.Hosting row, Object value) {
        return hostThread.run(() -> {
            database.write(sql -> SettingsTable.save(sql, row, value));
        });
    }

    private String makeKey() {
        byte[] key = new byte[KEY_BYTES];
        new SecureRandom().nextBytes(key);
        String hex = HexFormat.of().formatHex(key);
        database.write(sql -> {
            SettingsTable.save(sql, SettingsTable.Hosting.HOST_KEY, hex);
            // These settings apply only to the old codes.
            SettingsTable.delete(sql, SettingsTable.Hosting.HOST_REVOCATIONS);
            SettingsTable.delete(sql, SettingsTable.Hosting.HOST_NETWORK);
        });
        return hex;
    }
}
