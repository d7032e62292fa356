package dogwatch.viewmodels.watch;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.styles.sound.Channel;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Note.Wave;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.viewmodels.cards.UnansweredCards;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ship's alarm sounds, most urgent first. Each has a caption, which the status strip shows briefly. */
public enum ShipAlarm {
    IMPACT(Sound.of(Note.of(Wave.SQUARE, 90, 0.7).slidingTo(35).withNoise(0.8).withGain(0.5))),
    RED_ALERT(Sound.of(whoop(0), whoop(0.55), whoop(1.1))),
    INCOMING(Sound.of(pip(0), pip(0.14), pip(0.28))),
    CALL(Sound.of(ring(0), ring(0.16), ring(0.5), ring(0.66))),
    INJURY(Sound.of(
            Note.of(Wave.SINE, 988, 0.2),
            Note.of(Wave.SINE, 988, 0.5).slidingTo(740).after(0.25))),
    INCIDENT(Sound.of(
            Note.of(Wave.SQUARE, 311, 0.3), Note.of(Wave.SQUARE, 233, 0.45).after(0.28))),
    TASK_FAILED(Sounds.ERROR),
    TASK_DONE(Sounds.of(Outcome.SUCCESS)),
    NEW_TASK(Sounds.ALERT),
    STATION_OPEN(Sounds.ALERT),
    YELLOW_ALERT(Sound.of(
            Note.of(Wave.TRIANGLE, 587, 0.3), Note.of(Wave.TRIANGLE, 587, 0.4).after(0.35))),
    ALL_CLEAR(
            Sound.of(Note.of(Wave.SINE, 523, 0.4), Note.of(Wave.SINE, 784, 0.7).after(0.2))),
    MESSAGE(Sound.of(
            Note.of(Wave.SINE, 659, 0.1).withGain(0.15),
            Note.of(Wave.SINE, 880, 0.2).after(0.09).withGain(0.15)));

    @SuppressWarnings("ImmutableEnumChecker") // a record of unmodifiable lists
    private final Sound sound;

    ShipAlarm(Sound sound) {
        this.sound = sound.on(Channel.ALERTS);
    }

    private static Note whoop(double delay) {
        return Note.of(Wave.SQUARE, 330, 0.5).slidingTo(700).after(delay).withGain(0.3);
    }

    private static Note ring(double delay) {
        return Note.of(Wave.SINE, 880, 0.12).slidingTo(1047).after(delay);
    }

    private static Note pip(double delay) {
        return Note.of(Wave.SQUARE, 1175, 0.09).after(delay);
    }

    public Sound sound() {
        return sound;
    }

    /** Returns the most urgent alarm for a batch of events. With no station, only ship-wide events count. */
    public static Optional<ShipAlarm> of(List<ShipEvent> events, ShipState ship, @Nullable Station station) {
        Predicate<String> here = taskId -> station != null
                && ship.task(taskId)
                        .filter(task -> task.plan().concerns(station))
                        .isPresent()
                // A task that ended with a game has already had its sound.
                && events.stream()
                        .noneMatch(event -> event instanceof ShipEvent.MinigameCompleted game
                                && game.taskId().equals(taskId));
        Stream<ShipAlarm> calls = events.stream()
                .filter(event -> event instanceof ShipEvent.DecisionOpened opened
                        && station != null
                        && UnansweredCards.decisionsAt(station, ship).stream()
                                .anyMatch(call -> call.id().equals(opened.decisionId()) && !call.fork()))
                .map(event -> CALL);
        return Stream.concat(
                        events.stream()
                                .filter(event -> SpoilerFilter.heardAt(station, event))
                                .flatMap(event -> of(event, here).stream()),
                        calls)
                .min(Comparator.naturalOrder());
    }

    private static Optional<ShipAlarm> of(ShipEvent event, Predicate<String> here) {
        if (event instanceof ShipEvent.Struck) {
            return Optional.of(IMPACT);
        } else if (event instanceof ShipEvent.PostureChanged changed) {
            return Optional.of(
                    switch (changed.posture()) {
                        case RED -> RED_ALERT;
                        case YELLOW -> YELLOW_ALERT;
                        case GREEN -> ALL_CLEAR;
                    });
        } else if (event instanceof ShipEvent.Warned) {
            return Optional.of(INCOMING);
        } else if (event instanceof ShipEvent.CrewHurt) {
            return Optional.of(INJURY);
        } else if (event instanceof ShipEvent.IncidentWorsened
                || (event instanceof ShipEvent.IncidentChanged changed
                        && changed.incident().status() == Incident.Status.ACTIVE)) {
            return Optional.of(INCIDENT);
        } else if (event instanceof ShipEvent.TaskEnded ended && here.test(ended.taskId())) {
            return Optional.of(ended.status() == TaskStatus.SUCCEEDED ? TASK_DONE : TASK_FAILED);
        } else if (event instanceof ShipEvent.TaskRaised raised && here.test(raised.taskId())) {
            return Optional.of(NEW_TASK);
        } else if (event instanceof ShipEvent.Announced
                || event instanceof ShipEvent.Said
                || event instanceof ShipEvent.PictureShown) {
            return Optional.of(MESSAGE);
        }
        return event instanceof ShipEvent.StationOpened ? Optional.of(STATION_OPEN) : Optional.empty();
    }
}
