package dogwatch.stations.sensors;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.scenario.Signature;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.List;
import java.util.OptionalDouble;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** The box that shows a scan's reading. Its bars swing during the scan, and settle when it ends. */
final class ReadingBox extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(0, 0, 124, 158);
    private static final Rectangle2D CAPTION = new Rectangle2D(0, 5, 124, 18);
    private static final Rectangle2D FIRST_BAR = new Rectangle2D(11, 27, 24, 105);
    private static final Rectangle2D FIRST_WORD = new Rectangle2D(3, 135, 40, 18);
    private static final double PITCH = 39;
    private static final List<String> WORDS = List.of("reading.heat", "reading.mass", "reading.radio");
    private static final Signature BLANK = new Signature(0, 0, 0);

    /** The period, in seconds, of each bar's swing during a scan. */
    private static final Signature HUNT = new Signature(0.7, 0.9, 0.55);

    private final Look look;
    private final FixedLabel caption = add(new FixedLabel(FixedLabel.Face.CAPTION, CAPTION, Pos.CENTER));
    private final SignatureBars bars;
    private Signature reading = BLANK;
    private OptionalDouble scanning = OptionalDouble.empty();
    private double age;

    ReadingBox(Look look) {
        super(BOX);
        this.look = look;
        setId("reading");
        getStyleClass().add("bay");
        bars = add(new SignatureBars(look, FIRST_BAR, PITCH));
        for (int i = 0; i < WORDS.size(); i++) {
            add(new FixedLabel(FixedLabel.Face.SMALL, FIRST_WORD, Pos.CENTER))
                    .show(look.text(WORDS.get(i)), SignatureBars.TONES.get(i))
                    .setTranslateX(i * PITCH);
        }
    }

    void show(@Nullable Signature read, OptionalDouble scanProgress) {
        Signature next = requireNonNullElse(read, BLANK);
        age = next.equals(reading) ? age : 0;
        reading = next;
        scanning = scanProgress;
        String state = scanning.isPresent() ? "reading.scanning" : read == null ? "reading.none" : "reading";
        caption.show(look.text(state), read == null ? Tone.MUTED : Tone.YELLOW);
        bars.compare(scanning.isPresent() ? null : read);
        setAccessibleText(read == null ? caption.getText() : RecognitionChart.spoken(look, caption.getText(), read));
        animate(0);
    }

    void animate(double seconds) {
        age += seconds;
        if (scanning.isPresent()) {
            bars.show(
                    new Signature(
                            Ease.wave(age, HUNT.heat()), Ease.wave(age, HUNT.mass()), Ease.wave(age, HUNT.radio())),
                    scanning.getAsDouble());
        } else {
            bars.show(reading, Ease.snap(age / Ease.PANEL));
        }
    }
}
