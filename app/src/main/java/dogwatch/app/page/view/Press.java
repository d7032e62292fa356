package dogwatch.app.page.view;

import dogwatch.sim.controls.Symbol;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.cards.Choice;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A button.
 *
 * @param action what it sends; null for one that only opens a tab, or cannot be used
 * @param opens where it takes the player
 * @param refusal why it cannot be used, which the page says when it is pressed; empty when it can
 * @param question what the player must confirm first
 */
@RecordBuilder
public record Press(
        String id,
        String label,
        Tone tone,
        State state,
        @Nullable Picture picture,
        List<Line> lines,
        @Nullable PageAction action,
        @Nullable Place opens,
        String refusal,
        @Nullable Question question)
        implements PressBuilder.With {
    /** How a button stands. */
    public enum State {
        READY,
        /** It is the thing to do next. */
        MAIN,
        /** What it would do is already so. */
        IN_FORCE,
        DISABLED
    }

    /** A tab, and the id of the card or button on it to scroll to, which may be empty. */
    public record Place(String tab, String part) {}

    /** A question with its reasons, and the words of the button that goes ahead. */
    public record Question(String title, List<Line> reasons, String yes) {}

    public static Press of(String id, String label, Tone tone, @Nullable PageAction action) {
        return new Press(id, label, tone, State.READY, null, List.of(), action, null, "", null);
    }

    public static Press toTab(String id, String label, Tone tone, Place place) {
        return of(id, label, tone, null).withOpens(place);
    }

    public static Press of(Choice choice, Tone tone) {
        Press press = of(choice.id(), choice.words(), tone, PageAction.of(choice.command()))
                .saying(
                        Line.muted(choice.price()),
                        Line.of(choice.lock(), Tone.CAUTION),
                        new Line(choice.votes(), Tone.VIOLET, Symbol.PERSON));
        return choice.locked() ? press.refusing(choice.lock()) : press.inForceIf(choice.chosen());
    }

    public Press saying(Line... more) {
        return withLines(Line.joined(lines, List.of(more)));
    }

    public Press main() {
        return state == State.READY ? withState(State.MAIN) : this;
    }

    public Press inForceIf(boolean inForce) {
        return inForce ? withState(State.IN_FORCE) : this;
    }

    public Press refusing(String why) {
        return new Press(id, label, tone, State.DISABLED, picture, lines, null, null, why, null);
    }
}
