package dogwatch.fx.games.signal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Lettering;
import dogwatch.fx.instruments.Scale;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.Tuning;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;

/** The two knurled dials, which turn the moment that the player does. Damage cracks them. */
final class Dials {
    private static final Vec FREQUENCY_AT = new Vec(108, 566);
    private static final Vec PHASE_AT = new Vec(712, 566);
    private static final Scale FREQUENCY_TURN = new Scale(0, Tuning.MAX_FREQUENCY, -135, 135);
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
        ImageView cracks = look.sprites().centred(Receiver.art("cracks"));
        cracks.setVisible(context.intensity(ModifierType.DAMAGE) > 0);
        Group knob = new Group(look.sprites().centred(Receiver.art("knob")), cracks);
        Text figure = Lettering.READOUT.centred(FIGURE, "", look.color(Receiver.OWN));
        Text caption = Lettering.ENGRAVED.centred(CAPTION, look.text(captionKey), look.color(Tone.STEEL));
        ImageView cap = look.sprites().centred(Receiver.art("knob-cap"));
        context.pieces().add(Receiver.DISPLAYS, at, knob, cap, figure, caption);
        return new Dial(knob, figure);
    }

    void draw(Tuning knobs) {
        frequency.knob().setRotate(FREQUENCY_TURN.placeOf(knobs.frequency()));
        frequency.figure().setText(String.valueOf(Math.round(knobs.frequency())));
        phase.knob().setRotate(knobs.phase());
        phase.figure().setText(look.text("degrees", (int) knobs.phase()));
    }
}
