package dogwatch.sim.crew;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.rules.course.ShipTravel;
import java.util.List;
import java.util.Optional;

/** The AI captain at the Command panel. Calls and forks are answered by {@link CrewChoices}. */
final class CommandBot implements StationBot {
    @Override
    public Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng) {
        return CommandPlanner.decide(view);
    }

    @Override
    public boolean neededAtPanel(ShipState ship) {
        Fork fork = ship.course().fork();
        boolean forkSoon = fork != null
                && fork.chosen() == null
                && ShipTravel.secondsToFork(ship).orElse(Double.MAX_VALUE) < ShipTime.exactSeconds(GAME_MILLIS);
        return forkSoon
                || !ship.course().heading().equals(Heading.COURSE)
                || ship.decisions().stream().anyMatch(decision -> !decision.fork())
                || ship.sensors().contacts().stream()
                        .anyMatch(contact -> contact.track().inbound());
    }

    @Override
    public List<PanelCommand> anyControls(PanelMasher.Picks picks, Rng rng) {
        return List.of(
                new CaptainCommand.ChooseLane(rng.pick(List.of(Lane.values()))),
                CaptainCommand.SetHeading.to(rng.pick(List.of(
                        Heading.COURSE,
                        Heading.STOP,
                        Heading.closing(picks.contact()),
                        Heading.running(picks.contact())))),
                new CaptainCommand.TurnShip(rng.pick(List.of(Side.values()))),
                new CaptainCommand.SetAlert(rng.pick(List.of(Posture.values()))));
    }

    @Override
    public Optional<Message> remark(PanelCommand done) {
        if (done instanceof CaptainCommand.SetHeading set) {
            return Optional.of(Message.name("said.heading", set.heading()));
        } else if (done instanceof CaptainCommand.TurnShip turn) {
            return Optional.of(Message.of("said.turn", Message.name("side", turn.side())));
        }
        return Optional.empty();
    }
}
