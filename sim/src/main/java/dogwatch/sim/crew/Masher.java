package dogwatch.sim.crew;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.CrewMember;
import dogwatch.sim.ship.PanelCommand;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.DeckCommand;
import dogwatch.sim.ship.deck.Door;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.power.PowerCommand;
import dogwatch.sim.ship.power.Preset;
import dogwatch.sim.ship.power.Setting;
import dogwatch.sim.ship.scope.Contact;
import dogwatch.sim.ship.scope.ContactKind;
import dogwatch.sim.ship.scope.ScopeCommand;
import dogwatch.sim.ship.scope.Sensors;
import java.util.List;

/** Works a panel without looking at it. */
final class Masher {
    private Masher() {}

    static PanelCommand decide(ShipState seen, Station station, Rng rng) {
        SystemId system = rng.pick(Power.CONSUMERS);
        Compartment room = rng.pick(List.of(Compartment.values()));
        boolean on = rng.nextInt(2) == 0;
        List<Contact> contacts = seen.sensors().contacts();
        String contact = contacts.isEmpty() ? "" : rng.pick(contacts).id();
        List<PanelCommand> controls = switch (station) {
            case ENGINEERING ->
                List.of(
                        new PowerCommand.SetPower(system, rng.nextInt(Setting.MOST_POWER + 1)),
                        new PowerCommand.SetCoolant(system, rng.nextInt(Setting.MOST_COOLANT + 1)),
                        new PowerCommand.SetBreaker(system, on),
                        new PowerCommand.UsePreset(rng.pick(List.of(Preset.values()))));
            case SENSORS ->
                List.of(
                        new ScopeCommand.SetActive(on),
                        new ScopeCommand.Scan(contact),
                        new ScopeCommand.Classify(contact, rng.pick(List.of(ContactKind.values()))),
                        new ScopeCommand.SetLock(contact, on),
                        new ScopeCommand.Relay(contact),
                        new ScopeCommand.Tune(rng.nextInt(Sensors.BAND + 1)));
            case LIFE_SUPPORT ->
                List.of(
                        new DeckCommand.SetDoor(rng.pick(Door.ALL), on),
                        new DeckCommand.SetDoors(room, on),
                        new DeckCommand.SetVent(room, on),
                        new DeckCommand.SetScrubber(room, on),
                        new DeckCommand.Suppress(room),
                        new DeckCommand.MoveCrew(rng.pick(CrewMember.ALL).name(), room));
        };
        return rng.pick(controls);
    }
}
