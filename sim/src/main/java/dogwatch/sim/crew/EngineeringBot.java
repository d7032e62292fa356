package dogwatch.sim.crew;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.sim.ship.rules.power.Heat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The AI crew member at Engineering. */
final class EngineeringBot implements StationBot {
    /** Returns the next single change. Changes that free power or coolant come before those that use it. */
    @Override
    public Optional<PanelCommand> decide(BotView view, SkillProfile profile, Rng rng) {
        List<PanelCommand> freeing = new ArrayList<>();
        List<PanelCommand> using = new ArrayList<>();
        for (CircuitSetting wanted : PowerPlanner.of(view)) {
            SystemId system = wanted.system();
            CircuitSetting now = view.ship().power().circuit(system).setting();
            if (wanted.open() != now.open()
                    && !view.reserved().contains(new Condition.Breaker(system, wanted.open()))) {
                freeing.add(0, new EngineeringCommand.SetBreaker(system, wanted.open()));
            }
            if (wanted.power() != now.power()) {
                (wanted.power() < now.power() ? freeing : using)
                        .add(new EngineeringCommand.SetPower(system, wanted.power()));
            }
            if (wanted.coolant() != now.coolant()) {
                (wanted.coolant() < now.coolant() ? freeing : using)
                        .add(new EngineeringCommand.SetCoolant(system, wanted.coolant()));
            }
        }
        return Stream.concat(freeing.stream(), using.stream()).findFirst();
    }

    @Override
    public boolean neededAtPanel(ShipState ship) {
        return ship.power().circuits().stream()
                .anyMatch(circuit -> Heat.secondsToOverheat(ship, circuit).orElse(Double.MAX_VALUE)
                        < ShipTime.exactSeconds(GAME_MILLIS));
    }

    @Override
    public List<PanelCommand> anyControls(PanelMasher.Picks picks, Rng rng) {
        return List.of(
                new EngineeringCommand.SetPower(picks.system(), rng.nextInt(CircuitSetting.MOST_POWER + 1)),
                new EngineeringCommand.SetCoolant(picks.system(), rng.nextInt(CircuitSetting.MOST_COOLANT + 1)),
                new EngineeringCommand.SetBreaker(picks.system(), picks.on()),
                new EngineeringCommand.UsePreset(rng.pick(List.of(Preset.values()))));
    }

    @Override
    public Optional<Message> remark(PanelCommand done) {
        if (done instanceof EngineeringCommand.SetPower set) {
            return Optional.of(Message.of("said.power", Message.name("system", set.system()), set.percent()));
        } else if (done instanceof EngineeringCommand.SetCoolant set) {
            return Optional.of(Message.of("said.coolant", Message.name("system", set.system()), set.units()));
        } else if (done instanceof EngineeringCommand.SetBreaker set) {
            return Optional.of(Message.of("said.breaker." + set.open(), Message.name("system", set.system())));
        }
        return Optional.empty();
    }
}
