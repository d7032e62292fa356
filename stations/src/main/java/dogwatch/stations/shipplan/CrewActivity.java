package dogwatch.stations.shipplan;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import java.util.Optional;

/** What one of the crew is doing. */
public enum CrewActivity {
    STANDING,
    WALKING,
    WORKING,
    /** At the site of an errand, but unable to work because of the air. */
    STALLED,
    TRAPPED,
    DOWN;

    public static CrewActivity of(ShipState ship, Person person) {
        Optional<HandSeat> seat = ship.hands().heldAs(person.name());
        HandWork work = seat.map(HandSeat::work).orElse(null);
        if (person.down()) {
            return DOWN;
        } else if (work != null && !(work instanceof HandWork.Knocking)) {
            return WORKING;
        } else if (person.trapped()) {
            return TRAPPED;
        } else if (!person.arrived()) {
            return WALKING;
        }
        return ship.manualTaskOf(person.name())
                .filter(task -> seat.isEmpty())
                .map(task -> task.plan().site())
                .filter(site -> site == person.room())
                .map(site -> PeopleRules.canWork(ship, person.name(), site) ? WORKING : STALLED)
                .orElse(STANDING);
    }
}
