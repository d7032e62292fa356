package dogwatch.sim.ship.rules.director;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import java.util.List;

/** Paces a watch: starts incidents, allows calm after them, and makes sure that no station is left idle. */
public final class Director {
    private static final long FIRST_CRISIS_MILLIS = 25_000;

    /** The average time between incidents, at an intensity of 1. */
    private static final double CRISIS_GAP_MILLIS = 40_000;

    /** Incidents come this much more often for each hand that is held. */
    private static final double PACE_PER_HAND = 0.33;

    /** With this many hands held, one more incident may be at work at once. */
    private static final double HANDS_PER_CRISIS = 3;

    /** The chance, for each hand that is held, that an incident is one step more severe. */
    private static final double SEVERITY_PER_HAND = 0.3;

    private static final double GAP_SPREAD = 0.25;
    private static final double CRISES_PER_INTENSITY = 3;

    /** No incident is started with less time than this left, since it could not be dealt with before the end. */
    private static final long LAST_CRISIS_MILLIS = 75_000;

    private static final long POSTURE_HELD_MILLIS = 60_000;

    /** The chance that an incident is one of those that the lane brings. */
    private static final double LANE_CHANCE = 0.6;

    private static final long SHORTEST_GAP_MILLIS = 14_000;
    private static final long LONGEST_GAP_MILLIS = 28_000;

    /** A station that has been idle this long gets work even during a calm. */
    private static final long OVERDUE_MILLIS = 42_000;

    /**
     * The share of its time in games at which a station is given no more. With those already open, it stays under 40%.
     */
    private static final double ENOUGH_GAMES = 0.28;

    /** Games that only fill a quiet spell stop sooner, to leave time for the repairs that the crew start themselves. */
    private static final double ENOUGH_ROUTINE_GAMES = 0.2;

    private Director() {}

    public static void begin(ShipTransaction ship) {
        ship.set(ship.state().pacing().withNextCrisisAt(FIRST_CRISIS_MILLIS));
        holdPosture(ship, ship.state().posture());
    }

    /** Sets a posture for the scenario or the game master. The AI captain does not lower it for a minute. */
    public static void holdPosture(ShipTransaction ship, Posture posture) {
        ship.setPosture(posture);
        ship.update(state -> state.withHabits(state.habits().withPosture(posture)));
        ship.set(ship.state().pacing().withPostureHeldUntil(ship.now() + POSTURE_HELD_MILLIS));
    }

    /** Runs the director. It is called once a second. */
    public static void step(ShipTransaction ship) {
        DirectorPlan plan = ship.state().director();
        if (plan != null) {
            RoutineWork.withdrawImpossible(ship);
            startCrisis(ship, plan);
        }
        CallPacing.step(ship, plan != null);
        HandRounds.step(ship, plan != null);
        for (Station station : Station.values()) {
            if (ship.state().post(station).open(ship.now())) {
                keepBusy(ship, station, plan != null);
            }
        }
    }

    private static boolean wantsGames(ShipState ship, Station station) {
        return hasTimeForGames(ship, station, ENOUGH_GAMES);
    }

    /** Whether the station has spent no more than that share of its time in games. */
    static boolean hasTimeForGames(ShipState ship, Station station, double share) {
        CrewPost post = ship.post(station);
        return post.open(ship.now()) && post.playedMillis() <= share * (double) (ship.now() - post.opensAt());
    }

    private static void startCrisis(ShipTransaction ship, DirectorPlan plan) {
        ShipState state = ship.state();
        Pacing pacing = state.pacing();
        double intensity = plan.intensityAt(state.now());
        long left = ShipTime.millis(state.scenario().duration()) - state.now();
        if (intensity <= 0
                || state.now() < Math.max(pacing.nextCrisisAt(), pacing.calmUntil())
                || left < LAST_CRISIS_MILLIS) {
            return;
        }
        long inbound = state.sensors().contacts().stream()
                .filter(contact -> contact.strike() != null)
                .count();
        // An incident that was left until it could get no worse does not hold the next one back.
        long live = state.activeIncidents().stream()
                .filter(incident -> !incident.chained())
                .count();
        List<Incident.Type> choices = plan.incidents().stream()
                .filter(type -> plan.contacts() || type != Incident.Type.DISTRESS_CALL)
                .filter(type -> !state.course().lane().keepsAway(type) && suits(state, type, inbound > 0))
                .toList();
        int hands = state.hands().held().size();
        if (choices.isEmpty()
                || live + inbound >= Math.max(1, CRISES_PER_INTENSITY * intensity) + hands / HANDS_PER_CRISIS) {
            return;
        }
        Rng rng = ship.rng("crisis");
        Incident.Severity severity =
                PacingRules.severity(state, rng).shifted(hands > 0 && rng.chance(SEVERITY_PER_HAND * hands) ? 1 : 0);
        long gap = Math.round(CRISIS_GAP_MILLIS
                * state.difficulty().incidentGap()
                / intensity
                / (1 + PACE_PER_HAND * hands)
                * rng.between(1 - GAP_SPREAD, 1 + GAP_SPREAD));
        ship.set(pacing.withNextCrisisAt(state.now() + Math.min(gap, left)));
        List<Incident.Type> ofTheLane = choices.stream()
                .filter(state.course().lane().brings()::contains)
                .toList();
        Incident.Type type = rng.pick(!ofTheLane.isEmpty() && rng.chance(LANE_CHANCE) ? ofTheLane : choices);
        Incidents.start(ship, IncidentPlan.of(type, severity));
    }

    private static boolean suits(ShipState ship, Incident.Type type, boolean oneInbound) {
        if (ship.activeIncidents().stream().anyMatch(incident -> incident.plan().type() == type)) {
            return false;
        }
        boolean allOpen = ship.posts().stream().allMatch(post -> post.open(ship.now()));
        return switch (type) {
            case POWER_SURGE, COOLANT_LEAK -> wantsGames(ship, Station.ENGINEERING);
            case JAMMING, COMPUTER_GLITCH -> wantsGames(ship, Station.SENSORS);
            case CONTAMINATION -> wantsGames(ship, Station.LIFE_SUPPORT);
            case BREACH -> allOpen && !oneInbound && wantsGames(ship, Station.LIFE_SUPPORT);
            case SOLAR_FLARE -> allOpen && !oneInbound && wantsGames(ship, Station.SENSORS);
            case RAIDER -> allOpen && !oneInbound && online(ship, SystemId.ENGINES) && online(ship, SystemId.SENSORS);
            case DISTRESS_CALL -> allOpen && online(ship, SystemId.COMMS);
            case FIRE -> allOpen;
            case OTHER -> false;
        };
    }

    private static boolean online(ShipState ship, SystemId system) {
        return !ship.system(system).offline();
    }

    private static void keepBusy(ShipTransaction ship, Station station, boolean directed) {
        CrewPost post = ship.state().post(station);
        long idle = ship.now() - post.busyAt();
        if (directed && !busy(ship.state(), station)) {
            double gap = new Rng(ship.state().seed())
                    .split("gap " + station + post.busyAt())
                    .between(SHORTEST_GAP_MILLIS, LONGEST_GAP_MILLIS);
            boolean yielding = yieldsToTheStory(ship.state(), station);
            if (idle >= OVERDUE_MILLIS
                    || (idle >= gap && ship.now() >= ship.state().pacing().calmUntil() && !yielding)) {
                RoutineWork.give(
                        ship, station, !yielding && hasTimeForGames(ship.state(), station, ENOUGH_ROUTINE_GAMES));
            }
            if (idle >= OVERDUE_MILLIS && !busy(ship.state(), station)) {
                RoutineRepairs.giveLastResort(ship, station, ship.rng("last resort " + station));
            }
        }
        CrewPost measured = ship.state().post(station).withLongestIdleMillis(Math.max(post.longestIdleMillis(), idle));
        ship.set(busy(ship.state(), station) ? measured.withBusyAt(ship.now()) : measured);
    }

    /**
     * Whether to hold back routine work. A director with no intensity does so around a lesson, a threat or an event.
     */
    private static boolean yieldsToTheStory(ShipState ship, Station station) {
        if (requireNonNull(ship.director()).intensityAt(ship.now()) > 0) {
            return false;
        }
        return ship.sensors().contacts().stream().anyMatch(contact -> contact.strike() != null)
                || ship.openTasks().stream()
                        .anyMatch(task -> task.plan().terms().urgency() == TaskTerms.Urgency.LESSON
                                && task.plan().concerns(station))
                || ship.scenario().events().stream()
                        .skip(ship.eventsRun())
                        .limit(1)
                        .anyMatch(next -> next.atMillis() - ship.now() <= PacingRules.CALM_MILLIS);
    }

    private static boolean busy(ShipState ship, Station station) {
        return (station == Station.COMMAND && !ship.decisions().isEmpty())
                || ship.openTasks().stream().anyMatch(task -> task.occupies(station));
    }
}
