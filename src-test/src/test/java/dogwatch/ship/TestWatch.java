package dogwatch.ship;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.games.Registered;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.ShipChange;

/** Runs a watch from a few keys of a scenario. */
final class TestWatch {
    private TestWatch() {}

    static ShipState begin(String keys) {
        return begin(2, keys);
    }

    static ShipState begin(int version, String keys) {
        String text = "{version: " + version + ", name: 'Test', " + keys + "}";
        return Shipped.begin(
                        ScenarioReader.read(text, "test", Registered.types()).scenario(), 1)
                .state();
    }

    /** With nobody at the controls. */
    static ShipState after(ShipState ship, int seconds) {
        return ShipSimulation.advance(ship, ShipTime.millis(seconds)).state();
    }

    /** With the expert crew at the controls. */
    static ShipState crewed(ShipState ship, int seconds) {
        return Shipped.crew(CrewSkills.of(Skill.EXPERT))
                .advance(ship, ShipTime.millis(seconds))
                .transition()
                .state();
    }

    static ShipState doing(ShipState ship, RuleCommand command) {
        return ShipSimulation.apply(ship, command).state();
    }

    static ShipState doing(ShipState ship, ShipChange change) {
        return ShipSimulation.change(ship, change).state();
    }
}
