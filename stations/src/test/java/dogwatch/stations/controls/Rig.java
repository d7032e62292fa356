package dogwatch.stations.controls;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.Posture;
import dogwatch.sim.ship.RuleCommand;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.Script;
import dogwatch.sim.ship.ShipCommand;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.sim.ship.Watch;
import dogwatch.stations.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A real ship behind a panel, whose commands arrive only when the test delivers them. */
public final class Rig implements Consumer<ShipCommand> {
    private final List<RuleCommand> underWay = new ArrayList<>();
    private ShipState ship = Watch.begin(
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
                            Script.blank(Words.BOOK)),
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
            ship = command.on(ship).state();
        }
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
        ship = Watch.advance(ship, ShipTime.millis(seconds)).state();
        return ship;
    }

    /** An order that stays open even while it is met. */
    public ShipState order(Condition... goals) {
        TaskPlan plan = TaskPlan.order("order " + ship.tasks().size(), "", "", Order.hold(500, goals));
        return obey(draft -> Docket.raise(draft, plan));
    }
}
