package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.rules.course.ShipTravel;
import java.util.List;
import java.util.Optional;

/** Why the ship cannot meet a goal as it stands, whatever is done on the panels. */
public final class GoalObstacles {
    private GoalObstacles() {}

    public static Optional<Message> of(ShipState ship, List<Condition> goals) {
        return goals.stream().flatMap(goal -> of(ship, goal).stream()).findFirst();
    }

    private static Optional<Message> of(ShipState ship, Condition goal) {
        if (goal instanceof Condition.OfSystem of && of.needsPower() && of.atLeast() > 0) {
            return dead(ship, of.system())
                    .or(() -> unless(
                            !Conditions.needsMoreThan(of, CircuitSetting.MOST_POWER, ship),
                            "obstacle.weak",
                            Message.name("system", of.system())));
        } else if (goal instanceof Condition.OfContact || goal.equals(new Condition.Sensing(true))) {
            return dead(ship, SystemId.SENSORS);
        } else if (goal instanceof Condition.Within near && !ship.meets(near)) {
            return dead(ship, SystemId.ENGINES)
                    .or(() -> unless(!ShipTravel.inALaneAhead(ship, near.contactId()), "obstacle.beyond_the_fork"));
        } else if (goal instanceof Condition.OfHeading of && of.heading().contactId() != null) {
            return dead(ship, SystemId.ENGINES);
        } else if (goal instanceof Condition.OfRoom of && of.is().needsAir()) {
            return unless(
                    !ship.interior().abandoned().contains(of.room()),
                    "obstacle.abandoned",
                    Message.name("room", of.room()));
        }
        return Optional.empty();
    }

    private static Optional<Message> dead(ShipState ship, SystemId system) {
        return unless(
                ship.healthFraction(system) > 0,
                ship.system(system).offline() ? "obstacle.offline" : "obstacle.destroyed",
                Message.name("system", system));
    }

    private static Optional<Message> unless(boolean possible, String key, Object... args) {
        return possible ? Optional.empty() : Optional.of(Message.of(key, args));
    }
}
