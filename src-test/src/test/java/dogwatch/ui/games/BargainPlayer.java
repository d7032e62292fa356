package dogwatch.ui.games;

import static java.util.Objects.requireNonNull;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.bargain.BargainGame;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Tag;

/** Plays Bargain through its keys and its board, as a person would. */
@Tag("bargain")
abstract class BargainPlayer extends ConsoleTest {
    static final String TYPE = "bargain";
    static final int DIFFICULTY = 3;

    /** The expert wins on this seed. */
    static final long SEED = 2;

    /** Long enough for an offer to accept a press. */
    static final int CALM = Ticks.of(0.75);

    private static final double TILE = 40;
    private static final Vec CORNER = new Vec(23, -8);

    final BargainView now() {
        return view(BargainView.class);
    }

    final Cell hero() {
        return now().hero().at();
    }

    /** A run with the middle deal of its first offer taken. */
    final void setOut() {
        practise(TYPE, DIFFICULTY, SEED);
        choose(1);
    }

    /** By its place from the left; past the last is the refusal. */
    final void choose(int place) {
        step(CALM);
        tap(List.of(KeyControl.LEFT, KeyControl.UP, KeyControl.RIGHT, KeyControl.DOWN)
                .get(place));
        tap(KeyControl.ACTION);
    }

    static List<BargainAction> movesOf(Skill bot, long seed) {
        Match<?, BargainAction, BargainView> match = botMatch(bot, seed);
        match.runToEnd();
        return movesIn(match.recording());
    }

    static List<BargainAction> movesIn(Recording<?, ?> recording) {
        return recording.entries().stream()
                .flatMap(entry -> entry instanceof Recording.Move<?> move
                        ? Stream.of((BargainAction) move.action())
                        : Stream.empty())
                .toList();
    }

    final void press(BargainAction action) {
        if (action instanceof BargainAction.Move move) {
            tap(keyFor(StepDirection.of(move.dx(), move.dy()).orElseThrow()));
        } else if (action instanceof BargainAction.Attack attack) {
            tap(keyFor(StepDirection.of(attack.dx(), attack.dy()).orElseThrow()));
        } else if (action instanceof BargainAction.DealChoose deal) {
            choose(offer().deals().stream().map(DealId::id).toList().indexOf(deal.dealId()));
        } else if (action instanceof BargainAction.DealSkip) {
            choose(DealOffer.SIZE);
        } else {
            tap(KeyControl.WAIT);
        }
    }

    /** Opens a run and makes the expert's moves, without keys, until the view is one that is wanted. */
    final void playUntil(Predicate<BargainView> wanted) {
        practise(TYPE, DIFFICULTY, SEED);
        Iterator<BargainAction> moves = movesOf(Skill.EXPERT, SEED).iterator();
        while (!wanted.test(now())) {
            act(moves.next());
        }
        step(1);
        settle();
    }

    static int stepsUntil(Predicate<BargainView> wanted) {
        Match<?, BargainAction, BargainView> match = botMatch(Skill.EXPERT, SEED);
        while (!match.over() && !wanted.test(match.view(Seat.FIRST))) {
            match.step();
        }
        return match.view(Seat.FIRST).step();
    }

    private static Match<?, BargainAction, BargainView> botMatch(Skill bot, long seed) {
        return new Simulation(DIFFICULTY, List.of(), bot, bot, seed, 1).match(new BargainGame(), 0);
    }

    @SuppressWarnings("unchecked") // the match is Bargain's
    final void act(BargainAction action) {
        FxThread.run(() -> ((Match<?, BargainAction, ?>) match()).act(Seat.FIRST, action));
    }

    final DealOffer offer() {
        return requireNonNull(now().offer()).offer();
    }

    static KeyControl keyFor(StepDirection way) {
        return KeyControl.valueOf("STEP_" + way.name());
    }

    final void pointAt(Cell cell) {
        Vec at = CORNER.plus(cell.centre().times(TILE));
        hands.moveTo(onBoard(at.x(), at.y()));
    }

    /** The words that are drawn in a part of the board. */
    final String written(String id) {
        Node part = node(id);
        return FxThread.call(() -> Nodes.visibleUnder(part)
                .filter(Text.class::isInstance)
                .map(text -> ((Text) text).getText())
                .collect(Collectors.joining("\n")));
    }
}
