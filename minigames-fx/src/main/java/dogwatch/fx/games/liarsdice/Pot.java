package dogwatch.fx.games.liarsdice;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.LiarsDiceView;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** The stacks of chips in the pot, and the chips that slide to and from it. */
final class Pot extends Group {
    private static final Vec AT = new Vec(960, 522);
    private static final Vec SIGN = new Vec(0, 36);
    private static final List<Vec> STACKS =
            List.of(new Vec(0, -12), new Vec(-44, -6), new Vec(44, -6), new Vec(-22, 6), new Vec(22, 6));
    private static final List<Tone> TONES = List.of(Tone.DANGER, Tone.INFO, Tone.CAUTION, Tone.VIOLET, Tone.PINK);
    private static final int MOST_CHIPS = 40;
    private static final double THICKNESS = 5;
    private static final double SLIDE_SECONDS = 0.45;
    private static final int SLIDING_LAYER = 2;

    private final BoardContext<?> context;
    private final List<Node> chips = new ArrayList<>();
    private final TextPlate sign;

    Pot(BoardContext<?> context) {
        this.context = context;
        for (int chip = 0; chip < MOST_CHIPS; chip++) {
            int stack = chip % STACKS.size();
            int height = chip / STACKS.size();
            Node node = context.look().sprites().centred(chip(TONES.get(stack)));
            chips.add(FrameSprite.placed(node, STACKS.get(stack).plus(new Vec(0, -THICKNESS * height))));
        }
        sign = FrameSprite.placed(new TextPlate(context.look(), InstrumentText.ADVICE), SIGN);
        getChildren().addAll(chips);
        getChildren().add(sign);
        FrameSprite.placed(this, AT);
    }

    private static Art chip(Tone tone) {
        return Art.of(Pot.class, "chip").tinted(tone);
    }

    void show(LiarsDiceView view) {
        for (int chip = 0; chip < chips.size(); chip++) {
            chips.get(chip).setVisible(view.phase() != LiarsDiceView.Phase.PAYOUT && 2 * chip < view.pot());
        }
        sign.say(context.look().text("pot", view.pot()), Tone.YELLOW);
    }

    void takeFrom(Vec place) {
        slide(place, AT, Tone.CAUTION, SLIDE_SECONDS);
    }

    void payTo(Vec place) {
        for (int stack = 0; stack < STACKS.size(); stack++) {
            slide(AT.plus(STACKS.get(stack)), place, TONES.get(stack), SLIDE_SECONDS * (1 + stack / 2.0));
        }
    }

    private void slide(Vec from, Vec to, Tone tone, double seconds) {
        if (!context.look().reducedMotion()) {
            Entity chip = context.pieces().add(SLIDING_LAYER, from, chip(tone));
            context.effects()
                    .tween(
                            seconds,
                            done -> chip.setPosition(
                                    Numbers.lerp(from.x(), to.x(), Ease.out(done)),
                                    Numbers.lerp(from.y(), to.y(), Ease.out(done))),
                            chip::removeFromWorld);
        }
    }
}
