package dogwatch.sim.crew;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.sensors.Sensors;
import java.util.List;
import java.util.Optional;

/** The AI crew member at Sensors. */
final class SensorsBot implements StationBot {
    @Override
    public Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng) {
        return SensorsPlanner.decide(view, profile, rng);
    }

    @Override
    public boolean neededAtPanel(ShipState ship) {
        return ship.sensors().scan() != null || ship.sensors().active();
    }

    @Override
    public List<PanelCommand> anyControls(PanelMasher.Picks picks, Rng rng) {
        return List.of(
                new SensorsCommand.SetActive(picks.on()),
                new SensorsCommand.Scan(picks.contact()),
                new SensorsCommand.Classify(picks.contact(), rng.pick(List.of(ContactKind.values()))),
                new SensorsCommand.SetLock(picks.contact(), picks.on()),
                new SensorsCommand.Relay(picks.contact()),
                new SensorsCommand.Tune(rng.nextInt(Sensors.BAND + 1)));
    }

    @Override
    public Optional<Message> remark(PanelCommand done) {
        if (done instanceof SensorsCommand.SetActive set) {
            return Optional.of(Message.of("said.active." + set.active()));
        } else if (done instanceof SensorsCommand.Tune tune) {
            return Optional.of(Message.of("said.tune", tune.frequency()));
        }
        return Optional.empty();
    }
}
