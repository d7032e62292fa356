package dogwatch.stations.sensors;

import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Icon;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;

/** The steps of the work on a contact, with those done ticked and the next lit. */
final class StepStrip extends PanelPart {
    private static final Rectangle2D STEP = new Rectangle2D(0, 0, 90, 22);
    private static final double PITCH = 94;
    private static final double TICK_SCALE = 0.6;

    private final Look look;
    private final Map<ContactReading.Step, FixedLabel> steps = new EnumMap<>(ContactReading.Step.class);

    StepStrip(Look look, Rectangle2D box) {
        super(box);
        this.look = look;
        for (ContactReading.Step step : EnumSet.range(ContactReading.Step.SCAN, ContactReading.Step.RELAY)) {
            FixedLabel word = add(new FixedLabel(FixedLabel.Face.SIGN, STEP, Pos.CENTER));
            Node tick = Icon.TICK.node();
            tick.setScaleX(TICK_SCALE);
            tick.setScaleY(TICK_SCALE);
            word.setGraphic(new Group(tick));
            word.setTranslateX(PITCH * steps.size());
            steps.put(step, word);
        }
    }

    /** Updates the steps. The next one is lit only if {@code called}, and Relay is shown only if {@code relays}. */
    void show(ContactReading.Step next, boolean called, boolean relays) {
        steps.forEach((step, word) -> {
            boolean done = step.compareTo(next) < 0;
            boolean needed = relays || step != ContactReading.Step.RELAY;
            word.show(
                    needed ? look.texts().name("step", step) : "",
                    done ? Tone.GOOD : step == next && called ? Tone.INFO : Tone.RAISED);
            word.setContentDisplay(done ? ContentDisplay.LEFT : ContentDisplay.TEXT_ONLY);
        });
        setTranslateX(relays ? 0 : PITCH);
    }
}
