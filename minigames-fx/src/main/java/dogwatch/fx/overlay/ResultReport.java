package dogwatch.fx.overlay;

import dogwatch.styles.Tone;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The effects of a result, as listed on the result card.
 *
 * @param earlierBest for a practice run, the best score before it; 0 for a first run
 */
public record ResultReport(List<Change> changes, OptionalInt earlierBest) {
    public static final ResultReport EMPTY = new ResultReport(List.of(), OptionalInt.empty());

    /** One line of the report. It has a moving gauge if it is about a system's health. */
    public record Change(String words, Tone tone, @Nullable GaugeMove gauge) {}

    /** A system's health before and after the change. */
    public record GaugeMove(double from, double to) {}
}
