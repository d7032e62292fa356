package dogwatch.fx.instruments.hoops;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;

/**
 * The card for choosing the score to play to, in the middle of the widest board. It reads {@code length.title}, {@code
 * length.keys}, {@code length.to} and {@code length.TARGET} from the game's bundle.
 */
public final class LengthCard extends Group {
    private static final Rectangle2D CARD = new Rectangle2D(353, 250, 500, 200);
    private static final List<Rectangle2D> CHOICES =
            List.of(new Rectangle2D(381, 314, 210, 76), new Rectangle2D(615, 314, 210, 76));
    private static final Vec TITLE = new Vec(603, 290);
    private static final Vec KEYS = new Vec(603, 426);

    private final Look look;
    private final List<Integer> targets;
    private final IntConsumer begin;
    private final List<CourtButton> buttons;
    private int chosen;

    /** Creates the card for two target scores, with the first selected. */
    public LengthCard(BoardContext<?> context, List<Integer> targets, IntConsumer begin) {
        this.targets = targets;
        this.begin = begin;
        look = context.look();
        buttons = CHOICES.stream().map(place -> new CourtButton(look, place)).toList();
        for (int index = 0; index < buttons.size(); index++) {
            int target = targets.get(index);
            buttons.get(index).say(look.text("length.to", target), look.text("length." + target), true);
        }
        String keys = look.text(
                "length.keys",
                context.keyName(Seat.FIRST, KeyControl.LEFT),
                context.keyName(Seat.FIRST, KeyControl.RIGHT),
                context.keyName(Seat.FIRST, KeyControl.ACTION));
        getChildren()
                .addAll(
                        CourtButton.plate(look, CARD),
                        InstrumentText.ADVICE.centred(TITLE, look.text("length.title"), look.color(Tone.TEXT)),
                        InstrumentText.ENGRAVED.centred(KEYS, keys, look.color(Tone.MUTED)));
        getChildren().addAll(buttons);
        choose(0);
    }

    public void press(KeyControl control) {
        if (control == KeyControl.ACTION) {
            begin.accept(targets.get(chosen));
        } else if (control == KeyControl.LEFT || control == KeyControl.RIGHT) {
            look.play(Sounds.PRESS);
            choose(control == KeyControl.LEFT ? 0 : 1);
        }
    }

    public void pointer(Pointer pointer) {
        for (int index = 0; index < buttons.size(); index++) {
            if (buttons.get(index).under(pointer.at())) {
                choose(index);
                if (pointer.gesture() == Pointer.Gesture.PRESS) {
                    press(KeyControl.ACTION);
                }
            }
        }
    }

    private void choose(int index) {
        chosen = index;
        buttons.forEach(button -> button.focus(button.equals(buttons.get(index)), TeamKit.HOME.tone()));
    }
}
