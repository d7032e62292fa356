package dogwatch.app.page.view;

import dogwatch.sim.controls.Symbol;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.campaign.StatusLine;
import dogwatch.viewmodels.kit.TonedText;
import java.util.List;
import java.util.stream.Stream;

/** A sentence, with a symbol before it unless that is {@link Symbol#NONE}. */
public record Line(String text, Tone tone, Symbol symbol) {
    public static Line of(String text, Tone tone) {
        return new Line(text, tone, Symbol.NONE);
    }

    public static Line plain(String text) {
        return of(text, Tone.TEXT);
    }

    public static Line muted(String text) {
        return of(text, Tone.MUTED);
    }

    public static Line of(TonedText text) {
        return of(text.text(), text.tone());
    }

    public static Line of(StatusLine line) {
        return switch (line.level()) {
            case DANGER -> new Line(line.text(), Tone.DANGER, Symbol.CROSS);
            case WARNING -> new Line(line.text(), Tone.CAUTION, Symbol.WARNING);
            case VOTE -> new Line(line.text(), Tone.VIOLET, Symbol.PERSON);
            case STORY -> new Line(line.text(), Tone.TEXT, Symbol.STAR);
            case GOOD -> new Line(line.text(), Tone.TEXT, Symbol.TICK);
            case PLAIN -> new Line(line.text(), Tone.TEXT, Symbol.DIAMOND);
        };
    }

    public static List<Line> allOf(List<StatusLine> lines) {
        return lines.stream().map(Line::of).toList();
    }

    /** Returns a line of a checklist. */
    public static Line ticked(String text, boolean done) {
        return done ? new Line(text, Tone.GOOD, Symbol.TICK) : new Line(text, Tone.TEXT, Symbol.RING);
    }

    /** Returns the list with more lines after it, leaving out those that say nothing. */
    static List<Line> joined(List<Line> lines, List<Line> more) {
        return Stream.concat(lines.stream(), more.stream())
                .filter(line -> !line.text().isEmpty())
                .toList();
    }
}
