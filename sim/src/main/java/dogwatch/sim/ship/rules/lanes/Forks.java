package dogwatch.sim.ship.rules.lanes;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.decisions.Decisions;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Lays out the forks ahead, puts each to the crew as it nears, and takes the ship into the chosen lane. */
public final class Forks {
    /** The kilometres before a fork at which the crew are asked, unless Command has already chosen. */
    private static final double ASKED_WITHIN = 45;

    private static final double SPACING_SPREAD = 10;
    private static final double THREE_LANES = 0.7;

    private Forks() {}

    public static void step(ShipTransaction ship) {
        Fork fork = ship.state().course().fork();
        if (fork == null) {
            layOut(ship);
            return;
        }
        Optional<Decision> asked = ship.state().decision(fork.decisionId());
        Lane chosen = fork.chosen();
        if (asked.isPresent() && chosen != null) {
            Decisions.settle(
                    ship,
                    asked.get(),
                    asked.get().plan().option(Keys.of(chosen)).orElseThrow(),
                    ship.state().post(Station.COMMAND).holder());
        } else if (fork.kilometres() <= 0) {
            asked.ifPresent(decision -> Decisions.closeOnVotes(ship, decision));
            pass(ship, requireNonNull(ship.state().course().fork()));
        } else if (chosen == null && fork.kilometres() <= ASKED_WITHIN && ship.now() % ShipTime.millis(1) == 0) {
            ask(ship, fork);
        }
    }

    /** Opens the fork's decision, and keeps its deadline and what it says of each lane up to date. */
    private static void ask(ShipTransaction ship, Fork fork) {
        DecisionPlan plan = new DecisionPlan(
                fork.decisionId(),
                DecisionPlan.Kind.FORK,
                Speaker.CAPTAIN,
                Message.of("fork.question"),
                fork.lanes().stream()
                        .map(lane -> option(ship.state(), fork, lane))
                        .toList(),
                Keys.of(fork.usual()),
                0,
                null);
        OpenDecisions.open(ship, plan);
        OptionalDouble seconds = ShipTravel.secondsToFork(ship.state());
        OpenDecisions.put(
                ship,
                ship.state()
                        .decision(plan.id())
                        .orElseThrow()
                        .withPlan(plan)
                        .withExpiresAt(seconds.isEmpty() ? null : ship.now() + ShipTime.millis(seconds.getAsDouble())));
    }

    private static Option option(ShipState ship, Fork fork, Lane lane) {
        return Option.atOnce(Keys.of(lane), new Effect.TakeLane(lane))
                .withText(Message.name("lane", lane))
                .withPrice(Message.of("price.then", Message.name("lane.effect", lane), contents(ship, fork, lane)));
    }

    /** Says what Sensors has found in a lane so far. */
    public static Message contents(ShipState ship, Fork fork, Lane lane) {
        Optional<Contact> contact = ship.sensors().contact(fork.contactIn(lane));
        if (contact.filter(Contact::identified).isPresent()) {
            return Message.name("lane.holds", requireNonNull(contact.get().kind()));
        }
        return contact.filter(Contact::visible)
                .map(blip -> Message.of("lane.holds.unnamed", blip.label()))
                .orElse(Message.of("lane.holds.unseen"));
    }

    private static void pass(ShipTransaction ship, Fork fork) {
        Lane lane = fork.taken();
        ship.set(ship.state().course().withLane(lane).withFork(null).withForksPassed(fork.number()));
        ship.log(new ShipEvent.LaneEntered(lane));
        Optional<Contact> inLane = ship.state().sensors().contact(fork.contactIn(lane));
        for (Lane each : fork.lanes()) {
            ship.set(ship.state().sensors().without(fork.contactIn(each)));
        }
        if (lane.keepsAway(Incident.Type.RAIDER)) {
            shakeOffRaiders(ship);
        }
        inLane.ifPresent(contact -> LaneContents.meet(ship, contact, fork.number()));
        layOut(ship);
    }

    private static void shakeOffRaiders(ShipTransaction ship) {
        for (ActiveIncident incident : ship.state().activeIncidents()) {
            if (incident.plan().type() == Incident.Type.RAIDER) {
                ship.note(NoteKind.GOOD, "note.shaken_off", incident.name());
                Incidents.resolve(ship, incident.id());
            }
        }
        for (Contact contact : ship.state().sensors().contacts()) {
            IncidentPlan coming = contact.payload();
            if (coming != null
                    && coming.type() == Incident.Type.RAIDER
                    && ship.state().activeIncidents().stream()
                            .noneMatch(active -> active.id().equals(coming.id()))) {
                ship.note(NoteKind.GOOD, "note.shaken_off", coming.name());
                Incidents.avert(ship, coming);
            }
        }
    }

    /** Lays out the next fork, if there is one and its time has come. */
    public static void layOut(ShipTransaction ship) {
        int number = ship.state().course().forksPassed() + 1;
        CoursePlan course = ship.scenario().script().course();

        boolean written = number <= course.forks().size();
        if (written
                ? ship.now() < course.forks().get(number - 1).notBefore()
                : course.lanes().size() < 2) {
            return;
        }
        // The forks depend on the seed alone, so that crews who share a seed are offered the same way.
        Rng rng = new Rng(ship.state().seed()).split("fork " + number);
        CoursePlan.ForkPlan plan = written ? course.forks().get(number - 1) : draw(course.lanes(), rng);
        Fork fork = new Fork(
                number,
                plan.after(),
                plan.branches().stream().map(CoursePlan.Branch::lane).toList(),
                null);
        ship.set(ship.state().course().withFork(fork));
        for (CoursePlan.Branch branch : plan.branches()) {
            ContactKind kind =
                    requireNonNullElse(branch.holds(), rng.pick(branch.lane().mayHold()));
            if (branch.holds() == null && !PacingRules.mayAddContacts(ship.state())) {
                continue;
            }
            Track place = ShipTravel.placeIn(fork, branch.lane());
            Contacts.add(ship, ContactPlan.of(fork.contactIn(branch.lane()), kind, place.bearing(), place.range(), 0));
        }
    }

    private static CoursePlan.ForkPlan draw(List<Lane> lanes, Rng rng) {
        return new CoursePlan.ForkPlan(
                0,
                CoursePlan.USUAL_SPACING + rng.between(-SPACING_SPREAD, SPACING_SPREAD),
                rng.shuffled(lanes).stream()
                        .limit(rng.chance(THREE_LANES) ? 3 : 2)
                        .map(lane -> new CoursePlan.Branch(lane, null))
                        .toList());
    }
}
