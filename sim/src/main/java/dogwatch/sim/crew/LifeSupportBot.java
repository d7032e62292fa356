package dogwatch.sim.crew;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Room;
import java.util.List;
import java.util.Optional;

/** The AI crew member at Life support. */
final class LifeSupportBot implements StationBot {
    @Override
    public Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng) {
        return LifeSupportPlanner.decide(view);
    }

    @Override
    public boolean neededAtPanel(ShipState ship) {
        return ship.interior().rooms().stream().anyMatch(Room::venting)
                || ship.interior().people().stream()
                        .anyMatch(person -> person.next() != null
                                && ship.hands().heldAs(person.name()).isEmpty());
    }

    @Override
    public List<PanelCommand> anyControls(PanelMasher.Picks picks, Rng rng) {
        return List.of(
                new LifeSupportCommand.SetDoor(rng.pick(Door.ALL), picks.on()),
                new LifeSupportCommand.SetDoors(picks.room(), picks.on()),
                new LifeSupportCommand.SetVent(picks.room(), picks.on()),
                new LifeSupportCommand.SetScrubber(picks.room(), picks.on()),
                new LifeSupportCommand.Suppress(picks.room()),
                new LifeSupportCommand.MoveCrew(rng.pick(CrewMember.ALL).name(), picks.room()));
    }

    @Override
    public Optional<Message> remark(PanelCommand done) {
        if (done instanceof LifeSupportCommand.SetDoor set) {
            return Optional.of(Message.of(
                    "said.door." + set.open(), Message.name("room", set.door().one())));
        } else if (done instanceof LifeSupportCommand.SetVent set) {
            return Optional.of(Message.of("said.vent." + set.open(), Message.name("room", set.room())));
        } else if (done instanceof LifeSupportCommand.SetScrubber set) {
            return Optional.of(Message.of("said.scrubber." + set.on(), Message.name("room", set.room())));
        } else if (done instanceof LifeSupportCommand.Suppress foam) {
            return Optional.of(Message.of("said.foam", Message.name("room", foam.room())));
        } else if (done instanceof LifeSupportCommand.MoveCrew move) {
            return Optional.of(Message.of("said.move", move.name(), Message.name("room", move.room())));
        }
        return Optional.empty();
    }
}
