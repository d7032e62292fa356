package dogwatch.sim.crew;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.sim.ship.model.sensors.Contact;
import java.util.ArrayList;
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
        List<PanelCommand> controls =
                new ArrayList<>(StationBot.of(station).anyControls(new Picks(system, room, on, contact), rng));
        for (Refit refit : seen.refitsAt(station)) {
            controls.add(
                    switch (RefitTerms.of(refit).target()) {
                        case NONE -> RefitCommand.UseRefit.of(refit);
                        case CIRCUIT -> RefitCommand.UseRefit.on(refit, system);
                        case ROOM -> RefitCommand.UseRefit.in(refit, room);
                        case CONTACT -> RefitCommand.UseRefit.at(refit, contact);
                    });
        }
        return rng.pick(controls);
    }
}
