package dogwatch.sim.crew;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The AI crew's remarks in character. They are chosen from the ship and its log alone, so a resumed watch hears the
 * same ones. No line comes twice in a watch.
 */
final class Remarks {
    private static final long SECOND = ShipTime.millis(1);
    private static final long LEAST_GAP = ShipTime.millis(12);
    /** The silence after which the crew speak of how things stand, rather than of what has just happened. */
    private static final long LULL = ShipTime.millis(45);
    /** How long after an event a remark on it still makes sense. */
    private static final long FRESH = ShipTime.millis(3);

    private static final double NEAR_MISS = 0.75;
    private static final double LOW = 30;

    private Remarks() {}

    /** Makes at most one remark. Nobody speaks while no player is at a station to hear it. */
    static void step(ShipTransaction ship) {
        if (ship.now() % SECOND != 0
                || ship.state().players() == 0
                || !ship.state().running()) {
            return;
        }
        ShipState state = ship.finish().state();
        long silence = ship.now() - lastSpokeAt(state);
        boolean spokenBefore = state.pacing().used().stream().anyMatch(id -> id.startsWith("remark."));
        if (spokenBefore && silence < LEAST_GAP) {
            return;
        }
        Stream<RemarkTopic> news = state.log().stream()
                .filter(entry -> ship.now() - entry.at() <= FRESH)
                .flatMap(entry -> topicOf(entry.event(), state).stream());
        Stream.concat(news, silence >= LULL ? standingTopics(state) : Stream.empty())
                .sorted()
                .map(topic -> topic.lines().stream()
                        .filter(line -> canSay(line, state))
                        .toList())
                .filter(lines -> !lines.isEmpty())
                .findFirst()
                .map(lines -> ship.rng("remark").pick(lines))
                .ifPresent(line -> {
                    ship.markUsed(line.key());
                    ship.log(new ShipEvent.Remarked(line.speaker(), Message.of(line.key())));
                });
    }

    /** Returns the time of the last remark. If the log has dropped it, it was no later than the log's first entry. */
    private static long lastSpokeAt(ShipState ship) {
        return ship.log().stream()
                .filter(entry -> entry.event() instanceof ShipEvent.Remarked)
                .mapToLong(ShipState.LogEntry::at)
                .max()
                .orElse(ship.log().isEmpty() ? 0 : ship.log().get(0).at());
    }

    private static boolean canSay(RemarkTopic.Line line, ShipState ship) {
        String name = line.speaker().crewName();
        return ship.post(line.speaker()).player() == null
                && !ship.pacing().used().contains(line.key())
                && ship.interior().people().stream()
                        .noneMatch(
                                person -> person.name().equals(name) && (person.down() || person.suffering() != null));
    }

    private static Optional<RemarkTopic> topicOf(ShipEvent event, ShipState ship) {
        if (event instanceof ShipEvent.Struck struck) {
            return Optional.of(struck.blunted() >= NEAR_MISS ? RemarkTopic.NEAR_MISS : RemarkTopic.HIT);
        } else if (event instanceof ShipEvent.Warned) {
            return Optional.of(RemarkTopic.WARNING);
        } else if (event instanceof ShipEvent.CrewHurt) {
            return Optional.of(RemarkTopic.HURT);
        } else if (event instanceof ShipEvent.IncidentWorsened) {
            return Optional.of(RemarkTopic.WORSE);
        } else if (event instanceof ShipEvent.IncidentChanged changed) {
            return topicOf(changed.incident());
        } else if (event instanceof ShipEvent.TaskEnded ended) {
            return ship.task(ended.taskId()).flatMap(task -> topicOf(task, ship));
        } else if (event instanceof ShipEvent.DecisionMade made && made.by() != null) {
            return Optional.of(RemarkTopic.CHOICE)
                    .filter(topic -> !made.decisionId().startsWith("fork"));
        } else if (event instanceof ShipEvent.LaneEntered entered) {
            return Optional.of(topicOf(entered.lane()));
        } else if (event instanceof ShipEvent.PostureChanged changed && changed.posture() != Posture.YELLOW) {
            return Optional.of(changed.posture() == Posture.RED ? RemarkTopic.RED_ALERT : RemarkTopic.ALL_CLEAR);
        }
        return Optional.empty();
    }

    private static Optional<RemarkTopic> topicOf(Incident incident) {
        if (incident.status() != Incident.Status.ACTIVE) {
            return Optional.of(RemarkTopic.CURED).filter(topic -> incident.status() == Incident.Status.RESOLVED);
        }
        return switch (incident.type()) {
            case FIRE -> Optional.of(RemarkTopic.FIRE);
            case BREACH -> Optional.of(RemarkTopic.BREACH);
            case RAIDER -> Optional.of(RemarkTopic.RAIDER);
            case DISTRESS_CALL -> Optional.empty();
            default -> Optional.of(RemarkTopic.TROUBLE);
        };
    }

    /** The crew remark on a player's games, and not on their own. */
    private static Optional<RemarkTopic> topicOf(Task task, ShipState ship) {
        Task.Credit credit = task.credit();
        if (credit == null || credit.game() == null || !ship.seated(credit.to())) {
            return Optional.empty();
        }
        return Optional.of(task.status() == TaskStatus.SUCCEEDED ? RemarkTopic.WIN : RemarkTopic.FAILURE);
    }

    private static RemarkTopic topicOf(Lane lane) {
        return switch (lane) {
            case OPEN_SPACE -> RemarkTopic.OPEN_SPACE;
            case DEBRIS_FIELD -> RemarkTopic.DEBRIS_FIELD;
            case NEBULA -> RemarkTopic.NEBULA;
            case STAR -> RemarkTopic.STAR;
            case PATROLLED -> RemarkTopic.PATROLLED;
        };
    }

    private static Stream<RemarkTopic> standingTopics(ShipState ship) {
        List<RemarkTopic> topics = new ArrayList<>();
        if (ship.system(SystemId.HULL).value() < LOW) {
            topics.add(RemarkTopic.LOW_HULL);
        }
        if (ship.gauge(Gauge.RESERVE) < LOW) {
            topics.add(RemarkTopic.LOW_AIR);
        }
        if (ship.gauge(Gauge.PARTS) <= 1) {
            topics.add(RemarkTopic.LOW_PARTS);
        }
        if (ship.gauge(Gauge.MORALE) < Supplies.LOW_MORALE) {
            topics.add(RemarkTopic.LOW_MORALE);
        }
        if (topics.isEmpty()
                && ship.posture() == Posture.GREEN
                && ship.incidentsInForce().isEmpty()
                && ship.sensors().warnings().isEmpty()) {
            topics.add(RemarkTopic.CALM);
        }
        return topics.stream();
    }
}
