package dogwatch.fx.overlay;

import dogwatch.styles.Tone;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a result did, for the result card.
 *
 * @param earlierBest in practice, the best score before this run; 0 for a first run
 */
public record ResultReport(List<Change> changes, OptionalInt earlierBest) {
    public static final ResultReport EMPTY = new ResultReport(List.of(), OptionalInt.empty());

    /** One line, with a gauge that moves when it is about a system's health. */
    public record Change(String words, Tone tone, @Nullable GaugeMove gauge) {}

    /** Health before and after. */
    public record GaugeMove(double from, double to) {}
}
