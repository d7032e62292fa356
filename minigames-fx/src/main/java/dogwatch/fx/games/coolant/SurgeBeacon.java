package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.Locale;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;

/** The alarm lamp, which counts down to the first heat and to each surge. */
final class SurgeBeacon {
    private static final Vec LAMP = new Vec(66, 622);
    private static final Vec WORD = new Vec(146, 620);
    private static final Vec COUNTDOWN = new Vec(146, 643);
    private static final double LAMP_SECONDS = 0.15;

    private final Look look;
    private final ImageView amber;
    private final ImageView red;
    private final Text word;
    private final Text countdown;
    private final DampedValue warning = new DampedValue(LAMP_SECONDS);
    private final DampedValue surging = new DampedValue(LAMP_SECONDS);

    SurgeBeacon(BoardContext<?> context) {
        look = context.look();
        amber = look.sprites().centred(CoolantLayout.art("beacon").tinted(Tone.CAUTION));
        red = look.sprites().centred(CoolantLayout.art("beacon").tinted(Tone.DANGER));
        word = InstrumentText.ENGRAVED.centred(WORD, "", look.color(Tone.MUTED));
        countdown = InstrumentText.READOUT.centred(COUNTDOWN, "", look.color(Tone.TEXT));
        context.pieces().add(CoolantLayout.FITTINGS, LAMP, amber, red);
        context.pieces().add(CoolantLayout.FITTINGS, word, countdown);
    }

    void draw(CoolantView view, double seconds) {
        CoolantView.SurgeState state = view.surge().state();
        amber.setOpacity(warning.follow(state == CoolantView.SurgeState.WARNING ? 1 : 0, seconds));
        red.setOpacity(surging.follow(state == CoolantView.SurgeState.SURGING ? 1 : 0, seconds));
        boolean starting = view.graceSeconds() > 0;
        double left = starting ? view.graceSeconds() : view.surge().seconds();
        word.setText(starting ? look.text("surge.grace") : look.texts().name("surge", state));
        word.setFill(look.color(left > 0 ? Tone.TEXT : Tone.MUTED));
        countdown.setText(left > 0 ? look.text("seconds", String.format(Locale.ROOT, "%.1f", left)) : "");
    }
}
