package dogwatch.sim.ship.incidents;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Lists;
import dogwatch.sim.ship.Progress;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.director.Director;
import java.util.Optional;

/** The life of an incident: it starts, harms the ship, gets worse while it is left, starts another, and ends. */
public final class Incidents {
    /** These two stop incidents that start each other without end. */
    public static final int MOST_INCIDENTS = 500;

    public static final int MOST_GENERATIONS = 3;

    private static final long PULSE_MILLIS = 10_000;
    private static final int PULSES_TO_WORSEN = 5;
    private static final int CAUSES_PER_TYPE = 2;

    private Incidents() {}

    /** What comes from outside appears on the scope first. An incident that is already under way is left alone. */
    public static void start(Draft ship, IncidentPlan given) {
        ShipState state = ship.state();
        Optional<Hazard> hazard = Hazard.of(given.type()).filter(known -> given.live());
        if (hazard.isEmpty()) {
            ship.put(incident(given), given.cause());
        } else if (state.progress().incidents() >= MOST_INCIDENTS) {
            ship.noteCap("note.incident_cap", MOST_INCIDENTS);
        } else if (state.troubles().stream().noneMatch(trouble -> trouble.id().equals(given.id()))
                && state.sensors().contact(given.id()).isEmpty()) {
            IncidentPlan plan = filledIn(ship, given, hazard.get());
            if (!Threats.send(ship, plan)) {
                begin(ship, plan);
            }
        }
    }

    private static IncidentPlan filledIn(Draft ship, IncidentPlan plan, Hazard hazard) {
        Progress progress = ship.state().progress();
        int number = progress.incidents() + 1;
        ship.set(progress.withIncidents(number));
        String type = Keys.of(plan.type());
        Rng rng = ship.rng("incident " + number);
        Compartment room = requireNonNullElse(plan.room(), rng.pick(hazard.places()));
        // A scenario's ids cannot hold this sign, and the id does not give away what a contact is.
        return plan.withId(plan.id().isEmpty() ? "incident~" + number : plan.id())
                .withName(plan.name().isEmpty() ? ship.say("incident." + type, ship.name(room)) : plan.name())
                .withRoom(room)
                .withCause(requireNonNullElse(
                        plan.cause(), ship.say("cause." + type + "." + rng.nextInt(CAUSES_PER_TYPE))));
    }

    static void begin(Draft ship, IncidentPlan plan) {
        Trouble trouble = new Trouble(plan, requireNonNull(plan.room()), ship.now(), 0, false);
        revive(ship, trouble);
        hazard(trouble).begin(ship, trouble);
    }

    /** Puts an incident to work without its first damage and tasks. */
    public static void revive(Draft ship, Trouble trouble) {
        ship.put(incident(trouble.plan()), trouble.plan().cause());
        ship.update(state -> state.withTroubles(Lists.plus(
                Lists.without(state.troubles(), old -> old.id().equals(trouble.id())), trouble)));
        hazard(trouble).manifest(ship, trouble);
    }

    /** Whether an incident of that type has a choice of compartments. */
    public static boolean happensAnywhere(Incident.Type type) {
        return Hazard.of(type).filter(hazard -> hazard.places().size() > 1).isPresent();
    }

    public static void resolve(Draft ship, String id) {
        ship.state()
                .incident(id)
                .filter(Incident::open)
                .ifPresent(open -> ship.put(open.with(Incident.Status.RESOLVED), null));
    }

    /** Ends an incident at once, with its tasks, whether it has struck yet or not. */
    public static void cancel(Draft ship, String id) {
        resolve(ship, id);
        ship.set(ship.state().sensors().without(id));
        ship.state().troubles().stream()
                .filter(trouble -> trouble.id().equals(id))
                .forEach(trouble -> end(ship, trouble));
        Docket.clear(ship, plan -> plan.id().startsWith(Jobs.prefix(id)));
    }

    public static void step(Draft ship) {
        for (Trouble trouble : ship.state().troubles()) {
            if (hazard(trouble).spent(ship.state(), trouble)) {
                resolve(ship, trouble.id());
            }
            if (ship.state().incident(trouble.id()).orElseThrow().status() != Incident.Status.ACTIVE) {
                end(ship, trouble);
            } else if (ship.now() - trouble.startedAt() >= (trouble.pulses() + 1) * PULSE_MILLIS) {
                pulse(ship, trouble.withPulses(trouble.pulses() + 1));
            }
        }
    }

    private static void pulse(Draft ship, Trouble before) {
        Trouble trouble =
                before.plan().worsens() && before.pulses() % PULSES_TO_WORSEN == 0 ? worsen(ship, before) : before;
        ship.update(state -> state.withTroubles(
                Lists.replacing(state.troubles(), old -> old.id().equals(trouble.id()), trouble)));
        hazard(trouble).pulse(ship, trouble);
    }

    private static Trouble worsen(Draft ship, Trouble trouble) {
        IncidentPlan plan = trouble.plan();
        if (plan.severity() == Incident.Severity.CRITICAL) {
            if (!trouble.chained()) {
                chain(ship, trouble, IncidentPlan.of(hazard(trouble).leadsTo(), Incident.Severity.MODERATE));
            }
            return trouble.withChained(true);
        }
        Trouble worse = trouble.withPlan(plan.withSeverity(plan.severity().shifted(1)));
        Incident incident = incident(worse.plan());
        ship.update(state -> state.withIncidents(
                Lists.replacing(state.incidents(), old -> old.id().equals(incident.id()), incident)));
        ship.log(new ShipEvent.IncidentWorsened(incident));
        hazard(worse).manifest(ship, worse);
        return worse;
    }

    /** Starts an incident that another has caused. */
    static void chain(Draft ship, Trouble cause, IncidentPlan next) {
        if (cause.plan().generation() < MOST_GENERATIONS) {
            start(ship, next.withCause(cause.name()).withGeneration(cause.plan().generation() + 1));
        }
    }

    private static void end(Draft ship, Trouble trouble) {
        ship.update(state -> state.withTroubles(
                Lists.without(state.troubles(), old -> old.id().equals(trouble.id()))));
        hazard(trouble).end(ship, trouble);
        // Another of the same kind may share what has just been taken away.
        for (Trouble other : ship.state().troubles()) {
            if (other.plan().type() == trouble.plan().type() && other.plan().type() != Incident.Type.FIRE) {
                hazard(other).manifest(ship, other);
            }
        }
        Docket.clear(
                ship,
                plan -> plan.id().startsWith(Jobs.prefix(trouble.id()))
                        && !plan.id().endsWith("+" + trouble.id()));
        Director.grantCalm(ship);
    }

    private static Hazard hazard(Trouble trouble) {
        return Hazard.of(trouble.plan().type()).orElseThrow();
    }

    private static Incident incident(IncidentPlan plan) {
        return new Incident(plan.id(), plan.name(), plan.type(), plan.severity(), Incident.Status.ACTIVE);
    }
}
