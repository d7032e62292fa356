package dogwatch.stations;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The one sound, if any, that answers a batch of events at a station. */
final class WatchSounds {
    private static final Sound HIT = Sound.of(
            Note.of(Note.Wave.SQUARE, 90, 0.7).slidingTo(35).withNoise(0.8).withGain(0.5));

    private WatchSounds() {}

    static Optional<Sound> of(List<ShipEvent> events, ShipState ship, Station station) {
        Predicate<String> here = taskId ->
                ship.task(taskId).filter(task -> task.plan().concerns(station)).isPresent();
        if (events.stream().anyMatch(ShipEvent.Struck.class::isInstance)) {
            return Optional.of(HIT);
        }
        for (ShipEvent event : events) {
            // A game has had its own fanfare.
            if (event instanceof ShipEvent.TaskEnded ended
                    && here.test(ended.taskId())
                    && events.stream().noneMatch(ShipEvent.MinigameCompleted.class::isInstance)) {
                return Optional.of(ended.status() == Task.Status.SUCCEEDED ? Sounds.of(Outcome.SUCCESS) : Sounds.ERROR);
            }
        }
        boolean called = events.stream()
                .anyMatch(event -> event instanceof ShipEvent.Warned
                        || event instanceof ShipEvent.StationOpened
                        || (event instanceof ShipEvent.TaskRaised raised && here.test(raised.taskId())));
        return called ? Optional.of(Sounds.ALERT) : Optional.empty();
    }
}
