package dogwatch.fx.instruments.crew;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewView;
import dogwatch.sim.talk.PhraseChoice;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Dimension2D;

/** The part of a screen that is the same for every crew game. The game's package holds its words, a cover and {@code art/backdrop.svg}. */
public abstract class CrewScreen<V extends CrewView> implements GameView<CrewAction, V> {
    @Override
    public final Dimension2D size() {
        return LARGEST;
    }

    @Override
    public List<Hint> controls(Look look) {
        List<Hint> hints = new ArrayList<>(List.of(Hint.mouse(look, "talk.hint.mouse", "mouse.click")));
        hints.addAll(ControlPanelPane.hints(look));
        return Lists.plus(hints, Hint.of(look, "talk.hint", KeyControl.PICKS));
    }

    @Override
    public final Board<V> open(BoardContext<CrewAction> context, V first) {
        return new CrewBoard<>(context, Art.of(getClass(), "backdrop"), first);
    }

    /** Returns the keys to light in a demonstration for a bot's move. A partner's move lights none. */
    public static List<KeyControl> keysFor(CrewView before, CrewAction action) {
        if (!(action instanceof CrewAction.Say say)) {
            return before.display().panel().takes(((CrewAction.Work) action).input())
                    ? List.of(KeyControl.ACTION)
                    : List.of();
        }
        List<PhraseChoice> choices = before.display().choices();
        return IntStream.range(0, choices.size())
                .filter(index ->
                        PhraseChoice.phrasesIn(List.of(choices.get(index))).contains(say.phrase()))
                .mapToObj(KeyControl.PICKS::get)
                .limit(1)
                .toList();
    }
}
