package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import java.util.List;

/** Treats everyone in the quarters, who come out healed, rested and in better spirits. */
final class SickBay implements RefitBehaviour {
    private static final int AIR = 10;
    private static final double MORALE_EACH = 2;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        Interior interior = ship.state().interior();
        List<Person> patients = interior.peopleIn(Compartment.QUARTERS);
        if (patients.isEmpty()) {
            throw ship.refusal("refused.sick_bay.empty");
        } else if (!interior.room(Compartment.QUARTERS).breathable()) {
            throw ship.refusal("refused.sick_bay.air");
        }
        RefitRules.pay(ship, Gauge.RESERVE, AIR);
        for (Person patient : patients) {
            ship.note(NoteKind.GOOD, "refit.sick_bay.used", patient.name());
            ship.set(ship.state().interior().with(PeopleRules.changeHealth(ship, patient, Gauge.FULL)));
        }
        ship.adjustGauge(Gauge.MORALE, MORALE_EACH * patients.size());
        ship.set(ship.state()
                .refits()
                .withRested(patients.stream().map(Person::name).toList()));
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.set(ship.state().refits().withRested(List.of()));
    }
}
