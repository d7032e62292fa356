package dogwatch.stations.kit;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A real ship behind a panel, whose commands arrive only when the test delivers them. */
public final class TestShip implements Consumer<ShipCommand> {
    private final List<RuleCommand> underWay = new ArrayList<>();
    private ShipState ship = ShipSimulation.begin(
                    new Scenario(
                            "",
                            "",
                            600,
                            Posture.GREEN,
                            0,
                            Stream.of(SystemId.values())
                                    .map(id -> SystemState.of(id, SystemState.FULL, false))
                                    .toList(),
                            List.of(),
                            List.of(),
                            List.of(),
                            Script.blank()),
                    1)
            .state();

    @Override
    public void accept(ShipCommand command) {
        underWay.add((RuleCommand) command);
    }

    public ShipState ship() {
        return ship;
    }

    public List<RuleCommand> underWay() {
        return List.copyOf(underWay);
    }

    public ShipState obey(RuleCommand... commands) {
        for (RuleCommand command : commands) {
            ship = ShipSimulation.apply(ship, command).state();
        }
        return ship;
    }

    public ShipState change(ShipChange change) {
        ship = ShipSimulation.change(ship, change).state();
        return ship;
    }

    public ShipState deliverOne() {
        return obey(underWay.remove(0));
    }

    public ShipState deliverAll() {
        while (!underWay.isEmpty()) {
            deliverOne();
        }
        return ship;
    }

    public ShipState pass(double seconds) {
        ship = ShipSimulation.advance(ship, ShipTime.millis(seconds)).state();
        return ship;
    }

    /** An order that stays open even while it is met. */
    public ShipState order(Condition... goals) {
        TaskPlan plan = TaskPlan.order(
                "order " + ship.tasks().size(), Message.literal(""), Message.literal(""), Order.hold(500, goals));
        return change(draft -> TaskAdmission.raise(draft, plan));
    }
}
