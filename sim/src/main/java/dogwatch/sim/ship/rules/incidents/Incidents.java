package dogwatch.sim.ship.rules.incidents;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.Optional;

/** The life of an incident: it starts, harms the ship, gets worse while it is left, starts another, and ends. */
public final class Incidents {
    /** This and the next limit stop incidents from starting each other without end. */
    public static final int MOST_INCIDENTS = 500;

    public static final int MOST_GENERATIONS = 3;

    private static final long PULSE_MILLIS = 10_000;
    private static final int PULSES_TO_WORSEN = 5;
    private static final int CAUSES_PER_TYPE = 2;

    private Incidents() {}

    /** Starts an incident, unless it is already under way. One that comes from outside appears on the scope first. */
    public static void start(ShipTransaction ship, IncidentPlan given) {
        ShipState state = ship.state();
        Optional<IncidentBehaviour> incidentBehaviour =
                IncidentBehaviour.of(given.type()).filter(known -> given.live());
        if (incidentBehaviour.isEmpty()) {
            ship.put(incident(given), given.cause());
        } else if (state.progress().incidents() >= MOST_INCIDENTS) {
            ship.noteCap("note.incident_cap", MOST_INCIDENTS);
        } else if (state.activeIncidents().stream()
                        .noneMatch(active -> active.id().equals(given.id()))
                && state.sensors().contact(given.id()).isEmpty()) {
            IncidentPlan plan = filledIn(ship, given, incidentBehaviour.get());
            if (!Threats.send(ship, plan)) {
                begin(ship, plan);
            }
        }
    }

    private static IncidentPlan filledIn(ShipTransaction ship, IncidentPlan plan, IncidentBehaviour incidentBehaviour) {
        WatchProgress progress = ship.state().progress();
        int number = progress.incidents() + 1;
        ship.set(progress.withIncidents(number));
        String type = Keys.of(plan.type());
        Rng rng = ship.rng("incident " + number);
        Compartment room = requireNonNullElse(plan.room(), rng.pick(incidentBehaviour.places()));
        // A scenario's ids cannot contain "~", so this cannot clash. It also does not give away what a contact is.
        return plan.withId(plan.id().isEmpty() ? "incident~" + number : plan.id())
                .withName(
                        plan.name().equals(IncidentPlan.NO_NAME)
                                ? Message.of("incident." + type, ship.name(room))
                                : plan.name())
                .withRoom(room)
                .withCause(requireNonNullElse(
                        plan.cause(), Message.of("cause." + type + "." + rng.nextInt(CAUSES_PER_TYPE))));
    }

    public static void begin(ShipTransaction ship, IncidentPlan plan) {
        ActiveIncident active = new ActiveIncident(plan, requireNonNull(plan.room()), ship.now(), 0, false);
        revive(ship, active);
        behaviourOf(active).begin(ship, active);
    }

    /** Makes an incident active, without its first damage and tasks. */
    public static void revive(ShipTransaction ship, ActiveIncident active) {
        ship.put(incident(active.plan()), active.plan().cause());
        ship.update(state -> state.withActiveIncidents(Lists.plus(
                Lists.without(state.activeIncidents(), old -> old.id().equals(active.id())), active)));
        behaviourOf(active).applyLastingEffects(ship, active);
    }

    /** Puts the incident's lasting effects on the ship again, as when a raider lines up its next run. */
    public static void applyLastingEffects(ShipTransaction ship, ActiveIncident active) {
        behaviourOf(active).applyLastingEffects(ship, active);
    }

    /** Whether an incident of that type has a choice of compartments. */
    public static boolean happensAnywhere(Incident.Type type) {
        return IncidentBehaviour.of(type)
                .filter(incidentBehaviour -> incidentBehaviour.places().size() > 1)
                .isPresent();
    }

    public static void resolve(ShipTransaction ship, String id) {
        ship.state()
                .incident(id)
                .filter(Incident::open)
                .ifPresent(open -> ship.put(open.with(Incident.Status.RESOLVED), null));
    }

    /** Ends an incident at once, with its tasks, whether it has struck yet or not. */
    public static void cancel(ShipTransaction ship, String id) {
        resolve(ship, id);
        ship.set(ship.state().sensors().without(id));
        ship.state().activeIncidents().stream()
                .filter(active -> active.id().equals(id))
                .forEach(active -> end(ship, active));
        TaskAdmission.clear(ship, plan -> plan.id().startsWith(IncidentTasks.prefix(id)));
    }

    /** Ends an incident that is still on its way. It counts as resolved, so that a story which waits for that goes on. */
    public static void avert(ShipTransaction ship, IncidentPlan plan) {
        cancel(ship, plan.id());
        ship.put(incident(plan).with(Incident.Status.RESOLVED), null);
    }

    public static void step(ShipTransaction ship) {
        for (ActiveIncident active : ship.state().activeIncidents()) {
            if (behaviourOf(active).endsByItself(ship.state(), active)) {
                resolve(ship, active.id());
            }
            if (ship.state().incident(active.id()).orElseThrow().status() != Incident.Status.ACTIVE) {
                end(ship, active);
            } else if (ship.now() - active.startedAt() >= (active.pulses() + 1) * PULSE_MILLIS) {
                pulse(ship, active.withPulses(active.pulses() + 1));
            }
        }
    }

    /** Returns when the incident next gets worse, or at its worst starts another. */
    static long worsensAt(ActiveIncident active) {
        return active.startedAt() + (active.pulses() / PULSES_TO_WORSEN + 1L) * PULSES_TO_WORSEN * PULSE_MILLIS;
    }

    private static void pulse(ShipTransaction ship, ActiveIncident before) {
        ActiveIncident active =
                before.plan().worsens() && before.pulses() % PULSES_TO_WORSEN == 0 ? worsen(ship, before) : before;
        ship.update(state -> state.withActiveIncidents(
                Lists.replacing(state.activeIncidents(), old -> old.id().equals(active.id()), active)));
        behaviourOf(active).pulse(ship, active);
    }

    private static ActiveIncident worsen(ShipTransaction ship, ActiveIncident active) {
        IncidentPlan plan = active.plan();
        if (plan.severity() == Incident.Severity.CRITICAL) {
            if (!active.chained()) {
                chain(ship, active, IncidentPlan.of(behaviourOf(active).leadsTo(), Incident.Severity.MODERATE));
            }
            return active.withChained(true);
        }
        ActiveIncident worse = active.withPlan(plan.withSeverity(plan.severity().shifted(1)));
        Incident incident = incident(worse.plan());
        ship.update(state -> state.withIncidents(
                Lists.replacing(state.incidents(), old -> old.id().equals(incident.id()), incident)));
        ship.log(new ShipEvent.IncidentWorsened(incident));
        behaviourOf(worse).applyLastingEffects(ship, worse);
        return worse;
    }

    /** Starts an incident that another has caused. */
    static void chain(ShipTransaction ship, ActiveIncident cause, IncidentPlan next) {
        if (cause.plan().generation() < MOST_GENERATIONS) {
            start(ship, next.withCause(cause.name()).withGeneration(cause.plan().generation() + 1));
        }
    }

    private static void end(ShipTransaction ship, ActiveIncident active) {
        ship.update(state -> state.withActiveIncidents(
                Lists.without(state.activeIncidents(), old -> old.id().equals(active.id()))));
        behaviourOf(active).end(ship, active);
        // Another incident of the same type may share the effects that were just removed, so apply them again.
        for (ActiveIncident other : ship.state().activeIncidents()) {
            if (other.plan().type() == active.plan().type() && other.plan().type() != Incident.Type.FIRE) {
                behaviourOf(other).applyLastingEffects(ship, other);
            }
        }
        TaskAdmission.clear(
                ship,
                plan -> plan.id().startsWith(IncidentTasks.prefix(active.id()))
                        && !plan.id().endsWith("+" + active.id()));
        OpenDecisions.remove(ship, plan -> active.id().equals(plan.incidentId()));
        PacingRules.grantCalm(ship);
    }

    private static IncidentBehaviour behaviourOf(ActiveIncident active) {
        return IncidentBehaviour.of(active.plan().type()).orElseThrow();
    }

    private static Incident incident(IncidentPlan plan) {
        return new Incident(plan.id(), plan.name(), plan.type(), plan.severity(), Incident.Status.ACTIVE);
    }
}
