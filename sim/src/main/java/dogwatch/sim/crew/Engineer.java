package dogwatch.sim.crew;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.PanelCommand;
import dogwatch.sim.ship.power.PowerCommand;
import dogwatch.sim.ship.power.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The AI at Engineering: one control at a time, towards the board that it wants. */
final class Engineer {
    private Engineer() {}

    /** What frees power or coolant comes before what uses it. */
    static Optional<PanelCommand> decide(Outlook outlook) {
        List<PanelCommand> freeing = new ArrayList<>();
        List<PanelCommand> using = new ArrayList<>();
        for (Setting wanted : BoardPlan.of(outlook)) {
            SystemId system = wanted.system();
            Setting now = outlook.ship().power().circuit(system).setting();
            if (wanted.open() != now.open()
                    && !outlook.reserved().contains(new Condition.Breaker(system, wanted.open()))) {
                freeing.add(0, new PowerCommand.SetBreaker(system, wanted.open()));
            }
            if (wanted.power() != now.power()) {
                (wanted.power() < now.power() ? freeing : using).add(new PowerCommand.SetPower(system, wanted.power()));
            }
            if (wanted.coolant() != now.coolant()) {
                (wanted.coolant() < now.coolant() ? freeing : using)
                        .add(new PowerCommand.SetCoolant(system, wanted.coolant()));
            }
        }
        return Stream.concat(freeing.stream(), using.stream()).findFirst();
    }
}
