package dogwatch.sim.crew;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import java.util.List;
import java.util.Optional;

/** Why one of the AI crew would decline a request. */
final class RequestRefusals {
    private static final double TOO_HOT = 80;
    private static final double TOO_LOUD = 70;

    private RequestRefusals() {}

    /** Returns the reason, or empty if the request can be met. */
    static Optional<Message> of(ShipState ship, Task request) {
        List<Condition> goals = request.plan().goals();
        return GoalObstacles.of(ship, goals)
                .or(() -> HeldHands.refusal(ship, request))
                .or(() -> goals.stream()
                        .flatMap(goal -> risk(ship, goal).stream())
                        .findFirst())
                .or(() -> OrderConflicts.with(ship, goals, request)
                        .map(other -> Message.of("obstacle.needed", other.plan().title())));
    }

    private static Optional<Message> risk(ShipState ship, Condition goal) {
        if (goal instanceof Condition.OfSystem of
                && of.atLeast() > CircuitSetting.NOMINAL
                && ship.power().circuit(of.system()).heat() > TOO_HOT) {
            return Optional.of(Message.of("obstacle.hot", Message.name("system", of.system())));
        } else if (goal.equals(new Condition.Sensing(true)) && ship.sensors().attention() > TOO_LOUD) {
            return Optional.of(Message.of("obstacle.noticed"));
        } else if (goal instanceof Condition.OfContact of
                && ship.sensors()
                        .contact(of.contactId())
                        .filter(contact -> contact.track().range() <= SensorRules.range(ship))
                        .isEmpty()) {
            return Optional.of(Message.of("obstacle.out_of_range"));
        }
        boolean standsDown = goal.equals(new Condition.OfPosture(Posture.GREEN));
        return standsDown && ShipTurns.threat(ship).isPresent()
                ? Optional.of(Message.of("obstacle.threat"))
                : Optional.empty();
    }
}
