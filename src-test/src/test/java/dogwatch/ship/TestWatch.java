package dogwatch.ship;

import dogwatch.app.format.ScenarioReader;
import dogwatch.games.Registered;
import dogwatch.sim.crew.Roster;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.RuleCommand;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.Watch;

/** Runs a watch from a few keys of a scenario. */
final class TestWatch {
    private TestWatch() {}

    static ShipState begin(String keys) {
        String text = "{version: 2, name: 'Test', " + keys + "}";
        return Watch.begin(ScenarioReader.read(text, "test", Registered.types()).scenario(), 1)
                .state();
    }

    /** With nobody at the controls. */
    static ShipState after(ShipState ship, int seconds) {
        return Watch.advance(ship, ShipTime.millis(seconds)).state();
    }

    /** With the expert crew at the controls. */
    static ShipState crewed(ShipState ship, int seconds) {
        return Shipped.crew(Roster.of(Skill.EXPERT))
                .advance(ship, ShipTime.millis(seconds))
                .transition()
                .state();
    }

    static ShipState doing(ShipState ship, RuleCommand command) {
        return command.on(ship).state();
    }
}
