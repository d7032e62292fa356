package dogwatch.ship;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.games.Registered;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.List;

/** The scenarios that come with the product. */
final class Shipped {
    static final GameRegistry GAMES = Registered.GAMES;

    private Shipped() {}

    static List<String> ids() {
        return ScenarioReader.SHIPPED;
    }

    static Scenario scenario(String id) {
        return ScenarioReader.shipped(id, GAMES.types());
    }

    static Transition begin(Scenario scenario, long seed) {
        return ShipSimulation.begin(scenario, seed, WatchDifficulty.NORMAL, GAMES.repairGames());
    }

    static CrewedWatch crew(CrewSkills roster) {
        return new CrewedWatch(GAMES, GAMES.types(), roster);
    }
}
