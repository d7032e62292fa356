package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.sim.scenario.Scenario;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** The table {@code scenarios}, which holds each scenario once, however many watches and snapshots use it. */
final class ScenarioTable {
    private ScenarioTable() {}

    /** Saves the scenario unless it is already stored, and returns its id, which is derived from its content. */
    static String save(Handle sql, Scenario scenario) {
        String json = Json.write(scenario);
        String id =
                UUID.nameUUIDFromBytes(json.getBytes(StandardCharsets.UTF_8)).toString();
        sql.execute(
                "INSERT INTO scenarios (id, scenario) SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM scenarios WHERE id = ?)",
                id,
                json,
                id);
        return id;
    }
}
