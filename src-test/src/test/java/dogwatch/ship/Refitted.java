package dogwatch.ship;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.util.List;

/** Ships with refits aboard, for the tests of their rules and of the crew's use of them. */
public final class Refitted {
    private Refitted() {}

    /** A ten-minute leg in which nothing is planned but what the keys add. */
    public static Scenario scenario(String keys, Refit... refits) {
        String text = "{version: 3, name: 'Leg', duration: 600, course: {lanes: []}, " + keys + "}";
        Scenario plain = ScenarioReader.read(text, "test", Registered.types()).scenario();
        return plain.withScript(plain.script().withLeg(LegPlan.fresh().withRefits(List.of(refits))));
    }

    static ShipState begin(String keys, Refit... refits) {
        return Shipped.begin(scenario(keys, refits), 1).state();
    }

    static ShipState incident(ShipState ship, Incident.Type type, Compartment room, boolean warned) {
        return TestWatch.doing(
                ship, new GameMasterCommand.StartIncident(type, Incident.Severity.MODERATE, room, warned));
    }

    static double health(ShipState ship, SystemId system) {
        return ship.system(system).value();
    }
}
