package dogwatch.sim.ship.rules.director;

import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallPacingTest {
    private static final ShipState CALM = Ships.directed(0, 1);
    private static final ShipState BURNING =
            doing(CALM, Ships.incident(Incident.Type.FIRE, Compartment.CARGO_HOLD, false));

    /** Returns the call that comes when Command has waited too long. */
    private static DecisionPlan callOn(ShipState ship) {
        ShipTransaction overdue = new ShipTransaction(
                ship.withDecisions(List.of()).withPacing(ship.pacing().withLastChoiceAt(ship.now() - 55_000)));
        CallPacing.step(overdue, true);
        return overdue.state().decisions().get(0).plan();
    }

    @Test
    void aBurningShipIsOfferedTheSameChoiceInOtherWords() {
        DecisionPlan urgent = callOn(BURNING);
        DecisionPlan usual = Lists.find(RoutineCalls.ALL, call -> call.id().equals(urgent.id()));

        assertThat(callOn(CALM)).isIn(RoutineCalls.ALL);
        assertThat(urgent.text()).isNotEqualTo(usual.text());
        assertThat(urgent.options())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("text")
                .isEqualTo(usual.options());
    }

    @Test
    void aHitIsAnEmergencyOnlyOnceTheCrewKnowOfIt() {
        ShipState coming = doing(CALM, Ships.incident(Incident.Type.BREACH, Compartment.CARGO_HOLD, true));
        Contact rock = coming.sensors().contacts().get(0);
        ShipState unseen =
                coming.withSensors(coming.sensors().withContacts(List.of(rock.withAlarm(Contact.Alarm.NONE))));
        ShipState seen =
                coming.withSensors(coming.sensors().withContacts(List.of(rock.withAlarm(Contact.Alarm.RAISED))));

        assertThat(callOn(unseen)).isIn(RoutineCalls.ALL);
        assertThat(callOn(seen)).isNotIn(RoutineCalls.ALL);
    }
}
