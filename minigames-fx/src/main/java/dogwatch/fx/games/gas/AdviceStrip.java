package dogwatch.fx.games.gas;

import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The sill of the board: the advice, and the button that flushes. */
final class AdviceStrip extends Group {
    private static final Vec BASELINE = new Vec(0, 5);
    private static final double IDLE_OPACITY = 0.5;

    private final Look look;
    private final Text advice;
    private final Text label;
    private final Rectangle plate;
    private final Group button;

    AdviceStrip(Look look) {
        this.look = look;
        advice = InstrumentText.ADVICE.from(GasLayout.ADVICE, "", look.color(Tone.TEXT));
        advice.setId("advice");
        label = InstrumentText.ENGRAVED.centred(
                GasLayout.middle(GasLayout.FLUSH).plus(BASELINE), "", look.color(Tone.TEXT));
        plate = GasArt.plate(GasLayout.FLUSH, look.color(Tone.RAISED), look.color(Tone.MUTED));
        button = new Group(plate, label);
        button.setId("flush");
        getChildren().addAll(advice, button);
    }

    static Tone tone(GasAdvice.Level level) {
        return switch (level) {
            case PLAIN -> Tone.TEXT;
            case GOOD -> Tone.GOOD;
            case CAUTION, LOST -> Tone.CAUTION;
            case DANGER -> Tone.DANGER;
        };
    }

    void draw(GasView view, GasAdvice now) {
        boolean lost = now.level() == GasAdvice.Level.LOST;
        boolean lastTry = view.tally().triesLeft() <= 1;
        String words = look.texts().get(now.words());
        advice.setText(lost && !lastTry ? look.text("advice.then_flush", words) : words);
        advice.setFill(look.color(tone(now.level())));
        label.setText(look.withKey(lastTry ? "button.finish" : "button.flush", KeyControl.UNDO));
        label.setFill(look.color(lost ? Tone.GROUND : Tone.TEXT));
        plate.setFill(look.color(lost ? Tone.CAUTION : Tone.RAISED));
        button.setOpacity(
                view.inPlay() && !view.contents().equals(view.manifold().untouched()) ? 1 : IDLE_OPACITY);
    }
}
