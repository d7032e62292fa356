package dogwatch.stations.watch;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.viewmodels.cards.UnansweredCards;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reason to stop fast-forward, most pressing first. */
public enum Interruption {
    WARNING,
    INJURY,
    INCIDENT,
    CALL,
    FORK,
    TASK,
    /** A task at the player's station is about to expire. */
    DEADLINE,
    STORY,
    STATION_OPEN;

    private static final long DEADLINE_MILLIS = 15_000;

    /** Returns the most pressing thing that came to need the player at a station between two states of the ship. Null is a hand. */
    public static Optional<Interruption> between(ShipState before, ShipState after, @Nullable Station station) {
        int known =
                before.log().stream().mapToInt(ShipState.LogEntry::number).max().orElse(0);
        Stream<Interruption> logged = after.log().stream()
                .filter(entry -> entry.number() > known)
                .flatMap(entry -> of(entry.event(), after, station).stream());
        Stream<Interruption> deadlines = after.openTasks().stream()
                .filter(task -> station != null
                        && task.occupies(station)
                        && task.overdue(after.now() + DEADLINE_MILLIS)
                        && !task.overdue(before.now() + DEADLINE_MILLIS)
                        && !(task.work() instanceof Task.Holding))
                .map(task -> DEADLINE);
        Stream<Interruption> decisions = UnansweredCards.decisionsAt(station, after).stream()
                .filter(decision -> before.decision(decision.id()).isEmpty())
                .map(decision -> decision.fork() ? FORK : CALL);
        boolean round =
                station == null && after.hands().roundsDealt() > before.hands().roundsDealt();
        return Stream.of(logged, deadlines, decisions, Stream.of(TASK).filter(reason -> round))
                .flatMap(reasons -> reasons)
                .min(Comparator.naturalOrder());
    }

    private static Optional<Interruption> of(ShipEvent event, ShipState ship, @Nullable Station station) {
        if (event instanceof ShipEvent.Warned
                || event instanceof ShipEvent.Struck
                || (event instanceof ShipEvent.ContactFound found && found.inbound() && station == Station.SENSORS)) {
            return Optional.of(WARNING);
        } else if (event instanceof ShipEvent.CrewHurt) {
            return Optional.of(INJURY);
        } else if (event instanceof ShipEvent.IncidentWorsened
                || (event instanceof ShipEvent.IncidentChanged changed
                        && changed.incident().status() == Incident.Status.ACTIVE)) {
            return Optional.of(INCIDENT);
        } else if (event instanceof ShipEvent.TaskRaised raised) {
            return ship.task(raised.taskId())
                    .filter(task -> station != null && task.plan().concerns(station))
                    .map(task -> TASK);
        } else if (event instanceof ShipEvent.Announced
                || event instanceof ShipEvent.PictureShown
                || (event instanceof ShipEvent.Said said && said.heardAt(station))) {
            return Optional.of(STORY);
        }
        return event instanceof ShipEvent.StationOpened ? Optional.of(STATION_OPEN) : Optional.empty();
    }
}
