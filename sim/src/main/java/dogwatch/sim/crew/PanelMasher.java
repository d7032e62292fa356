package dogwatch.sim.crew;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.sensors.Contact;
import java.util.List;

/** Works a panel's controls at random. */
final class PanelMasher {
    /** Randomly chosen arguments for a control. */
    record Picks(SystemId system, Compartment room, boolean on, String contact) {}

    private PanelMasher() {}

    static PanelCommand decide(ShipState seen, Station station, Rng rng) {
        SystemId system = rng.pick(Power.CONSUMERS);
        Compartment room = rng.pick(List.of(Compartment.values()));
        boolean on = rng.nextInt(2) == 0;
        List<Contact> contacts = seen.sensors().contacts();
        String contact = contacts.isEmpty() ? "" : rng.pick(contacts).id();
        return rng.pick(StationBot.of(station).anyControls(new Picks(system, room, on, contact), rng));
    }
}
