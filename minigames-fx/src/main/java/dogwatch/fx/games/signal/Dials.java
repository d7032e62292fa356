package dogwatch.fx.games.signal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;

/** The two dials, which follow the player's input without lag. They are drawn cracked under damage. */
final class Dials {
    private static final Vec FREQUENCY_AT = new Vec(108, 566);
    private static final Vec PHASE_AT = new Vec(712, 566);
    private static final LinearScale FREQUENCY_TURN = new LinearScale(0, DialPair.MAX_FREQUENCY, -135, 135);
    private static final Vec FIGURE = new Vec(0, 7);
    private static final Vec CAPTION = new Vec(0, 88);

    private record Dial(Group knob, Text figure) {}

    private final Look look;
    private final Dial frequency;
    private final Dial phase;

    Dials(BoardContext<?> context) {
        look = context.look();
        frequency = dial(context, FREQUENCY_AT, "frequency");
        phase = dial(context, PHASE_AT, "phase");
    }

    private static Dial dial(BoardContext<?> context, Vec at, String captionKey) {
        Look look = context.look();
        ImageView cracks = look.sprites().centred(SignalLayout.art("cracks"));
        cracks.setVisible(context.intensity(ModifierType.DAMAGE) > 0);
        Group knob = new Group(look.sprites().centred(SignalLayout.art("knob")), cracks);
        Text figure = InstrumentText.READOUT.centred(FIGURE, "", look.color(SignalLayout.OWN));
        Text caption = InstrumentText.ENGRAVED.centred(CAPTION, look.text(captionKey), look.color(Tone.STEEL));
        ImageView cap = look.sprites().centred(SignalLayout.art("knob-cap"));
        context.pieces().add(SignalLayout.DISPLAYS, at, knob, cap, figure, caption);
        return new Dial(knob, figure);
    }

    void draw(DialPair knobs) {
        frequency.knob().setRotate(FREQUENCY_TURN.placeOf(knobs.frequency()));
        frequency.figure().setText(String.valueOf(Math.round(knobs.frequency())));
        phase.knob().setRotate(knobs.phase());
        phase.figure().setText(look.text("degrees", (int) knobs.phase()));
    }
}
