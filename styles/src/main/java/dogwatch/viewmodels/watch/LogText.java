package dogwatch.viewmodels.watch;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The words of the ship's log. The texts must include this package's bundle. */
public final class LogText {
    /** The keys of the AI crew's lines that answer a request or explain a choice. The others only name a control that they moved. */
    private static final Set<String> EXPLANATIONS = Set.of("said.cure", "said.agreed", "said.cannot");

    private LogText() {}

    /** Returns whether an event is a small step in the AI crew's routine work at another station, which would only push the news out of the log. A hand has no station. */
    public static boolean routineElsewhere(ShipEvent event, ShipState ship, @Nullable Station inView) {
        Predicate<Task> theirRoutine = task -> task.plan().terms().urgency() == TaskTerms.Urgency.ROUTINE
                && ship.posts().stream()
                        .filter(post -> task.plan().concerns(post.station()))
                        .allMatch(post -> post.player() == null && post.station() != inView);
        if (event instanceof ShipEvent.TaskRaised raised) {
            return ship.task(raised.taskId()).filter(theirRoutine).isPresent();
        } else if (event instanceof ShipEvent.MinigameCompleted game) {
            return ship.task(game.taskId())
                    .filter(task -> task.plan().station() != inView
                            && task.plan().station().crewName().equals(task.claimedBy()))
                    .isPresent();
        }
        return event instanceof ShipEvent.CrewSaid said
                && said.station() != inView
                && said.station() != Station.COMMAND
                && !EXPLANATIONS.contains(said.text().key())
                && ship.openTasks().stream()
                        .filter(task -> task.plan().concerns(said.station()))
                        .allMatch(theirRoutine);
    }

    public static TonedText of(ShipEvent event, Texts texts) {
        LogLines.Line line = LogLines.of(event);
        if (event instanceof ShipEvent.Remarked remark) {
            return new TonedText(texts.get(line.words()), Tone.of(remark.station()));
        } else if (event instanceof ShipEvent.Said said && !said.heardAt(null)) {
            return new TonedText(texts.get("log.private", line.words()), Tone.YELLOW);
        }
        return new TonedText(
                texts.get(line.words()), event instanceof ShipEvent.CrewSaid ? Tone.MUTED : ShipTones.of(line.news()));
    }

    /** Merges repeated damage from one cause into one event, so that it does not flood the log. */
    public static Optional<ShipEvent> joined(ShipEvent earlier, ShipEvent later) {
        if (earlier instanceof ShipEvent.HealthChanged first
                && later instanceof ShipEvent.HealthChanged next
                && first.system() == next.system()
                && Objects.equals(first.cause(), next.cause())
                && first.to() < first.from()
                && next.to() < next.from()
                && Math.round(first.to()) == Math.round(next.from())) {
            return Optional.of(new ShipEvent.HealthChanged(next.system(), first.from(), next.to(), next.cause()));
        }
        return Optional.empty();
    }
}
