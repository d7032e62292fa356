package dogwatch.fx.games.pool;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TwoChoiceCard;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.pool.PoolAction;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.text.Text;

/** The card on which the player chooses a wager before the break. */
final class StakeCard {
    private static final Rectangle2D PLACE = new Rectangle2D(136, 220, 480, 206);
    private static final Vec TITLE = new Vec(376, 256);
    private static final Vec AMOUNT = new Vec(376, 304);
    private static final Vec DETAIL = new Vec(376, 336);
    private static final double ARROW_REACH = 130;
    private static final double TARGET = 30;
    private static final int STEP = 5;

    private final BoardContext<PoolAction> context;
    private final Look look;
    private final int most;
    private final TwoChoiceCard card;
    private final Text amount;
    private int credits;

    StakeCard(BoardContext<PoolAction> context, int most, Consumer<PoolAction> send) {
        this.context = context;
        this.most = most;
        look = context.look();
        credits = Math.min(STEP, most);
        card = new TwoChoiceCard(
                context,
                PLACE,
                Tone.PINK,
                new TwoChoiceCard.Choice("pool-wager", "wager.bet", () -> send.accept(new PoolAction.Wager(credits))),
                new TwoChoiceCard.Choice(
                        "pool-friendly", "wager.friendly", () -> send.accept(new PoolAction.Friendly())));
        amount =
                InstrumentText.BIG_READOUT.centred(AMOUNT, look.text("wager.amount", credits), look.color(Tone.YELLOW));
        card.getChildren()
                .addAll(
                        InstrumentText.ADVICE.centred(TITLE, look.text("wager.title"), look.color(Tone.TEXT)),
                        amount,
                        InstrumentText.BIG_READOUT.centred(arrow(-1), "<", look.color(Tone.TEXT)),
                        InstrumentText.BIG_READOUT.centred(arrow(1), ">", look.color(Tone.TEXT)),
                        InstrumentText.ENGRAVED.centred(
                                DETAIL,
                                look.text(most == 0 ? "wager.broke" : "wager.detail", most),
                                look.color(Tone.MUTED)));
        context.pieces().add(PoolLayout.WORDS, card);
    }

    private static Vec arrow(int way) {
        return AMOUNT.plus(new Vec(way * ARROW_REACH, 0));
    }

    void offer(boolean offered) {
        card.offer(offered && context.controlled());
    }

    void key(KeyControl control) {
        switch (control) {
            case LEFT, DOWN -> change(-1);
            case RIGHT, UP -> change(1);
            default -> card.pressed(control);
        }
    }

    void pointer(Pointer pointer) {
        if (pointer.gesture() == Pointer.Gesture.PRESS) {
            Stream.of(-1, 1)
                    .filter(way -> arrow(way).distanceTo(pointer.at()) <= TARGET)
                    .forEach(this::change);
        }
        card.pointer(pointer);
    }

    private void change(int way) {
        int next = (int) Numbers.clamp(credits + way * STEP, Math.min(STEP, most), most);
        if (next != credits) {
            credits = next;
            amount.setText(look.text("wager.amount", credits));
            look.play(Sounds.PRESS);
        }
    }
}
