package dogwatch.viewmodels.watch;

import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.TonedText;
import java.util.Objects;
import java.util.Optional;

/** The words of the ship's log. The texts must include this package's bundle. */
public final class LogText {
    private LogText() {}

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
