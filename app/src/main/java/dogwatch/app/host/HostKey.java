package dogwatch.app.host;

import dogwatch.app.store.Database;
import dogwatch.app.store.SettingsTable;
import jakarta.inject.Inject;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.concurrent.CompletableFuture;

/** The secret from which a voyage's join codes and tokens come. It is kept, so they outlast a restart. */
public final class HostKey {
    private static final int BYTES = 32;

    private final Worker worker;
    private final Database database;

    @Inject
    HostKey(Worker worker, Database database) {
        this.worker = worker;
        this.database = database;
    }

    /** A new one ends every code and token that came from the old. */
    public CompletableFuture<byte[]> get(boolean renew) {
        return worker.ask(() -> HexFormat.of()
                .parseHex(database.read(SettingsTable::hostKey)
                        .filter(kept -> !renew)
                        .orElseGet(this::make)));
    }

    private String make() {
        byte[] key = new byte[BYTES];
        new SecureRandom().nextBytes(key);
        String hex = HexFormat.of().formatHex(key);
        database.write(sql -> SettingsTable.saveHostKey(sql, hex));
        return hex;
    }
}
