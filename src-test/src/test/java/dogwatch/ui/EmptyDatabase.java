package dogwatch.ui;

import dogwatch.app.host.Session;
import dogwatch.app.store.DataFolder;
import dogwatch.app.tools.bench.TempDataFolder;
import dogwatch.sim.engine.GameRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A new database's files, made once, because copying them is much quicker than running the migrations for each test. */
final class EmptyDatabase {
    private static final List<String> NAMES = List.of("voyage.mv.db", "voyage.mv.db.check");
    private static final Map<String, byte[]> FILES = new HashMap<>();

    private EmptyDatabase() {}

    /** Puts them in the data folder, unless it has a database. */
    static void putIn(Path folder) {
        if (DataFolder.holdsDatabase(folder)) {
            return;
        }
        try {
            if (FILES.isEmpty()) {
                make();
            }
            for (String name : NAMES) {
                Files.write(folder.resolve(name), FILES.get(name));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void make() throws IOException {
        try (TempDataFolder scratch = TempDataFolder.create()) {
            Session.open(scratch.path(), new GameRegistry(List.of())).close();
            for (String name : NAMES) {
                FILES.put(name, Files.readAllBytes(scratch.path().resolve(name)));
            }
        }
    }
}
