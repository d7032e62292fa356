package dogwatch.app.page.view;

import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.Countdown;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A plate on a tab. Its parts are drawn in the order of these components, and any of them may be empty.
 *
 * @param columns how many of its buttons stand side by side
 * @param onlyFor the id of the stop or the contact that must be selected for the card to be shown
 */
@RecordBuilder
public record Card(
        String id,
        String title,
        Tone tone,
        @Nullable Countdown countdown,
        @Nullable Picture picture,
        @Nullable Figure figure,
        List<Line> lines,
        List<Reading> readings,
        List<Press> presses,
        int columns,
        List<Line> footnotes,
        @Nullable String onlyFor)
        implements CardBuilder.With {
    public static Card of(String id, String title, Tone tone) {
        return new Card(id, title, tone, null, null, null, List.of(), List.of(), List.of(), 1, List.of(), null);
    }

    public Card saying(Line... more) {
        return saying(List.of(more));
    }

    public Card saying(List<Line> more) {
        return withLines(Line.joined(lines, more));
    }

    public Card noting(Line... more) {
        return withFootnotes(Line.joined(footnotes, List.of(more)));
    }

    public Card offering(Press... more) {
        return offering(List.of(more));
    }

    public Card offering(List<Press> more) {
        return withPresses(Stream.concat(presses.stream(), more.stream()).toList());
    }

    /** Returns the card with its time left, if it has a limit. */
    public Card timed(Countdown time) {
        // A share that changed in every step would be sent ten times a second.
        return time.limited()
                ? withCountdown(new Countdown(time.words(), Texts.percent(time.share()) / 100.0, time.urgent()))
                : this;
    }
}
