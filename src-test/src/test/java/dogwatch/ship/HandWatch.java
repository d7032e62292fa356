package dogwatch.ship;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.crew.hands.ChoreSolver;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandTally;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.hands.Job;
import dogwatch.sim.ship.rules.incidents.Incidents;

/** A quiet watch on which Ana holds Okafor, with the steps that the tests of the hands share. */
final class HandWatch {
    static final HandId ANA = HandId.OKAFOR;

    ShipState ship;

    HandWatch(String keys) {
        ship = TestWatch.begin("duration: 900" + (keys.isEmpty() ? "" : ", " + keys));
        send(new CrewCommand.TakeHand("Ana", ANA));
    }

    void send(RuleCommand command) {
        ship = TestWatch.doing(ship, command);
    }

    void pass(double seconds) {
        ship = ShipSimulation.advance(ship, ShipTime.millis(seconds)).state();
    }

    void passWithTheCrew(int seconds) {
        ship = TestWatch.crewed(ship, seconds);
    }

    HandView view() {
        return HandViews.of(ship, ANA);
    }

    Person person(HandId hand) {
        return ship.interior().person(hand.crewName());
    }

    void place(HandId hand, Compartment room, double health) {
        ship = ship.withInterior(ship.interior()
                .with(person(hand)
                        .withRoom(room)
                        .withGoal(room)
                        .withHealth(health)
                        .withDown(health <= 0)));
    }

    void start(Incident.Type type, Incident.Severity severity, Compartment room) {
        ship = TestWatch.doing(ship, (ShipChange) change -> Incidents.begin(
                change,
                IncidentPlan.of(type, severity)
                        .withId("trouble")
                        .withName(Message.literal("Trouble"))
                        .withCause(Message.literal("A test"))
                        .withRoom(room)));
    }

    void walk(Compartment room) {
        send(new HandCommand.Walk(ANA, room));
        for (int step = 0; step < 200 && view().doing() == HandView.Doing.WALKING; step++) {
            pass(0.1);
        }
    }

    void fetch(Compartment locker) {
        walk(locker);
        send(new HandCommand.TakeTool(ANA));
    }

    HandView.JobLine job(Job.Kind kind) {
        return Lists.find(view().jobs(), job -> job.type() == kind);
    }

    void begin(Job.Kind kind) {
        send(new HandCommand.StartJob(ANA, job(kind).id()));
    }

    void makeOneRightInput() {
        HandView.ChoreSheet chore = requireNonNull(view().chore());
        send(view().commandFor(ChoreSolver.next(chore.type(), chore.panel())));
    }

    /** Does the chores in hand, at the pace of a person who knows them. */
    void finishChores() {
        while (view().chore() != null) {
            makeOneRightInput();
            pass(1);
        }
    }

    HandTally tally() {
        return ship.hands().tallyOf("Ana");
    }
}
