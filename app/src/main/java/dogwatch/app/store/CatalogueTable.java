package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import java.util.Set;
import org.jdbi.v3.core.Handle;

/** The table {@code minigame_defs}. */
public final class CatalogueTable {
    private CatalogueTable() {}

    /** Updates the installed games' rows, leaving their enabled flags unchanged. */
    public static void refresh(Handle sql, GameRegistry games) {
        for (Game<?, ?, ?> game : games.all()) {
            MiniGameDefinition entry = game.info().definition();
            sql.execute(
                    "MERGE INTO minigame_defs (id, type, name, description, station, difficulty_params, outcomes) KEY (id) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    entry.type(),
                    entry.type(),
                    entry.name(),
                    entry.description(),
                    Keys.of(entry.venue()),
                    Json.write(entry.difficultyParams()),
                    Json.write(entry.outcomes()));
        }
    }

    public static Set<String> enabled(Handle sql) {
        return sql.createQuery("SELECT type FROM minigame_defs WHERE enabled <> 0")
                .mapTo(String.class)
                .set();
    }
}
