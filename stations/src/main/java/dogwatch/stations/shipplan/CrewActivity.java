package dogwatch.stations.shipplan;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.interior.PeopleRules;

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
        if (person.down()) {
            return DOWN;
        } else if (person.trapped()) {
            return TRAPPED;
        } else if (!person.arrived()) {
            return WALKING;
        }
        return ship.manualTaskOf(person.name())
                .map(task -> task.plan().site())
                .filter(site -> site == person.room())
                .map(site -> PeopleRules.canWork(ship, person.name(), site) ? WORKING : STALLED)
                .orElse(STANDING);
    }
}
