package dogwatch.fx.games.shove;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.shove.GamePhase;
import dogwatch.sim.games.shove.ShoveView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** The die in its tray on the left, and the pot in that on the right. */
final class DieAndPot {
    private static final Vec STEPS = new Vec(80, 460);
    private static final Vec POT_WORDS = new Vec(1126, 460);
    private static final double THROW = 70;
    private static final double SWERVE = 18;
    private static final double BOUNCES = 2.5;
    private static final double SPIN = 720;
    private static final int TICKS_PER_FACE = 6;
    private static final int MOST_CHIPS = 18;
    private static final int CREDITS_PER_CHIP = 3;
    private static final double CHIP_HEIGHT = 6;
    private static final double STACK_OFFSET = 27;

    /** The order in which faces come up as the die rolls. Each is adjacent to the last on a real die. */
    private static final List<Integer> ROLLING = List.of(1, 3, 5, 6, 4, 2);

    private final Look look;
    private final PlayerLabels players;
    private final FrameSprite die;
    private final TextPlate steps;
    private final TextPlate pot;
    private final Group chips = new Group();
    private int stacked;

    DieAndPot(BoardContext<?> context, PlayerLabels players) {
        this.players = players;
        look = context.look();
        die = new FrameSprite(look);
        ROLLING.forEach(face -> die.show(face(face)));
        steps = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), STEPS);
        pot = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), POT_WORDS);
        context.pieces().add(ShoveLayout.PIECES, die, steps);
        context.pieces().add(ShoveLayout.PIECES, chips, pot);
    }

    private static Art face(int pips) {
        return ShoveLayout.art("die-" + pips);
    }

    void show(ShoveView view, PendingMove pendingMove) {
        tumble(view);
        steps.say(
                view.stage() == GamePhase.PLAN
                        ? look.text("die.steps", pendingMove.shown().steps().size(), view.roll())
                        : "",
                Tone.TEXT);
        int wager = view.stage() == GamePhase.WAGER
                ? pendingMove.credits()
                : view.stakes().wager();
        pot.say(look.text(wager == 0 ? "pot.none" : "pot", 2 * wager), Tone.YELLOW);
        int height = Math.min(MOST_CHIPS, (wager + CREDITS_PER_CHIP - 1) / CREDITS_PER_CHIP);
        if (height != stacked) {
            stack(height);
        }
    }

    private void tumble(ShoveView view) {
        int ticksLeft = view.stage() == GamePhase.TUMBLE ? GamePhase.TUMBLE_TICKS - view.stageTicks() : 0;
        int turnsLeft = (ticksLeft + TICKS_PER_FACE - 1) / TICKS_PER_FACE;
        die.show(face(ROLLING.get(Math.floorMod(ROLLING.indexOf(view.roll()) - turnsLeft, ROLLING.size()))));
        double left = look.reducedMotion() ? 0 : (double) ticksLeft / GamePhase.TUMBLE_TICKS;
        double swing = left * Math.sin(Math.PI * BOUNCES * left);
        FrameSprite.placed(die, ShoveLayout.TRAY.plus(new Vec(SWERVE * swing, -THROW * Math.abs(swing))));
        die.setRotate(SPIN * left * left);
    }

    private void stack(int height) {
        stacked = height;
        chips.getChildren().clear();
        for (Seat seat : PlayerLabels.SEATS) {
            double across = seat.equals(Seat.FIRST) ? -STACK_OFFSET : STACK_OFFSET;
            for (int chip = 0; chip < height; chip++) {
                Node picture = look.sprites().centred(ShoveLayout.art("chip").tinted(players.tone(seat)));
                chips.getChildren()
                        .add(FrameSprite.placed(
                                picture, ShoveLayout.POT.plus(new Vec(across + chip % 2, -CHIP_HEIGHT * chip))));
            }
        }
    }

    /** Slides the pot to the winner's end of its tray. */
    void payOut(Effects effects, Seat winner) {
        double way = winner.equals(Seat.FIRST) ? Boxes.MARGIN : -Boxes.MARGIN;
        effects.tween(Ease.PANEL, done -> chips.setTranslateY(Math.rint(way * Ease.out(done))));
        effects.sparks(ShoveLayout.POT, players.tone(winner));
    }
}
