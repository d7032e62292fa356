package dogwatch.sim.crew;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import java.util.List;
import java.util.Optional;

/** The AI captain. */
final class CommandBot implements StationBot {
    @Override
    public Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng) {
        return Optional.empty();
    }

    @Override
    public boolean neededAtPanel(ShipState ship) {
        return false;
    }

    @Override
    public List<PanelCommand> anyControls(PanelMasher.Picks picks, Rng rng) {
        return List.of(new CaptainCommand.SetAlert(rng.pick(List.of(Posture.values()))));
    }

    @Override
    public Optional<Message> remark(PanelCommand done) {
        return Optional.empty();
    }
}
