package dogwatch.app.ui.songs;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Channel;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Track;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Measures this machine's audio and input latency by having the player tap along to a click. */
final class SoundCalibration extends Panel {
    private static final int CLICKS = 16;
    private static final int FEWEST_TAPS = 8;
    private static final int BEAT_MILLIS = 700;
    private static final int STEP_MILLIS = 5;
    private static final double METER_WIDTH = 240;
    private static final double METER_HEIGHT = 12;
    private static final Note CLICK = Note.of(Note.Wave.SQUARE, 1100, 0.04).withGain(0.4);

    private final Look look;
    private final Label words = Type.BODY.paragraph("");
    private final Label figure = Type.FIGURE.label("");
    private final Meter beats = new Meter(CLICKS, METER_WIDTH, METER_HEIGHT);
    private final Button tap;
    private final List<Long> errors = new ArrayList<>();
    private boolean listening;

    SoundCalibration(Look look, FrameClock clock) {
        super(look.text("calibrate"));
        this.look = look;
        getStyleClass().add("tight");
        words.setId("calibration");
        words.setText(look.text("calibrate.detail"));
        figure.setId("sound-delay");
        tap = Buttons.plain(look, "calibrate", look.text("calibrate.start"), this::start);
        // A tap must count on the press and be silent, so it cannot be the button's action.
        tap.addEventFilter(MouseEvent.MOUSE_PRESSED, this::onTap);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().controls(event).stream()
                    .map(LocalPlayer::asFirstPlayer)
                    .anyMatch(List.of(KeyControl.ACTION, KeyControl.CONFIRM)::contains)) {
                onTap(event);
            }
        });
        getChildren()
                .addAll(
                        words,
                        Boxes.row(
                                Boxes.WIDE,
                                Boxes.unsqueezed(tap),
                                Tone.PINK.on(beats),
                                Boxes.spring(),
                                nudge("less", -STEP_MILLIS),
                                Boxes.unsqueezed(figure),
                                nudge("more", STEP_MILLIS)));
        setDelay(look.preferences().get().soundDelay());
        clock.animate(this, seconds -> follow());
        sceneProperty().addListener((property, before, scene) -> stop());
    }

    private Button nudge(String way, int millis) {
        Button button = Buttons.plain(
                look,
                "delay-" + way,
                look.text("calibrate." + way),
                () -> setDelay(look.preferences().get().soundDelay() + millis));
        button.setAccessibleText(look.text("calibrate." + way + ".name"));
        return Boxes.unsqueezed(button);
    }

    private void setDelay(long millis) {
        int allowed = (int) Numbers.clamp((double) millis, -Preferences.MOST_SOUND_DELAY, Preferences.MOST_SOUND_DELAY);
        look.change(now -> now.withSoundDelay(allowed));
        figure.setText(look.text("calibrate.figure", allowed));
    }

    private void start() {
        if (!look.mixer().audible() || look.preferences().get().volumes().gain(Channel.INTERFACE) == 0) {
            words.setText(look.text("calibrate.silent"));
            return;
        }
        errors.clear();
        listening = true;
        tap.setText(look.text("calibrate.tap"));
        words.setText(look.text("calibrate.listen", look.keyName(KeyControl.ACTION)));
        look.mixer()
                .playTrack(new Track(IntStream.rangeClosed(1, CLICKS)
                        .mapToObj(
                                beat -> new Track.Cue(CLICK.after(ShipTime.exactSeconds((long) beat * BEAT_MILLIS)), 0))
                        .toList()));
    }

    private void onTap(InputEvent event) {
        if (listening) {
            event.consume();
            look.mixer()
                    .trackMillis()
                    .ifPresent(at ->
                            errors.add(Math.floorMod(at + BEAT_MILLIS / 2, (long) BEAT_MILLIS) - BEAT_MILLIS / 2));
        }
    }

    private void follow() {
        if (!listening) {
            return;
        }
        long beat = look.mixer().trackMillis().orElse(Long.MAX_VALUE) / BEAT_MILLIS;
        beats.showing((double) beat / CLICKS);
        if (beat > CLICKS) {
            stop();
            boolean enough = errors.size() >= FEWEST_TAPS;
            if (enough) {
                setDelay(errors.stream().sorted().toList().get(errors.size() / 2));
            }
            words.setText(look.text(enough ? "calibrate.done" : "calibrate.too_few", errors.size(), FEWEST_TAPS));
        }
    }

    private void stop() {
        if (listening) {
            listening = false;
            look.mixer().stopTrack();
            tap.setText(look.text("calibrate.start"));
        }
    }
}
