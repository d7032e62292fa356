package dogwatch.stations.engineering;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelButtons;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Sparks;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.viewmodels.kit.TonedText;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;

/** The four preset buttons, and the button that saves the current settings as a preset. */
final class PresetKeys extends PanelPart {
    /** The presets, in the order of their number keys. */
    static final List<Preset> PRESETS = List.of(Preset.values());

    private static final Rectangle2D CAPTION = new Rectangle2D(0, 0, 196, 36);
    private static final Rectangle2D STORE = new Rectangle2D(200, 0, 88, 36);
    private static final Rectangle2D FIRST = new Rectangle2D(0, 44, 140, 44);
    private static final int COLUMNS = 2;
    private static final double STORED_SECONDS = 2.5;

    private final Look look;
    private final FixedLabel caption = add(new FixedLabel(FixedLabel.Face.CAPTION, CAPTION, Pos.CENTER_LEFT));
    private final Map<Preset, Button> keys = new EnumMap<>(Preset.class);
    private final Button store;
    private final Sparks sparks;
    private TonedText prompt = TonedText.NONE;
    private String stored = "";
    private double storedFor;

    PresetKeys(Look look, Rectangle2D box, EngineeringActions actions) {
        super(box);
        this.look = look;
        setId("presets");
        store = add(PanelButtons.of(look, "preset-store", "", actions::toggleStoring), STORE);
        for (Preset preset : PRESETS) {
            int index = PRESETS.indexOf(preset);
            int row = index / COLUMNS;
            Button key = PanelButtons.of(look, "preset-" + Keys.of(preset), "", () -> actions.pick(preset, false));
            key.textProperty()
                    .bind(look.bindings()
                            .live(() -> look.text(
                                    "preset.key",
                                    look.keyName(KeyControl.PICKS.get(index)),
                                    look.texts().name("preset", preset))));
            key.setGraphic(Icon.TICK.node());
            keys.put(
                    preset,
                    add(
                            key,
                            new Rectangle2D(
                                    (index % COLUMNS) * (FIRST.getWidth() + Boxes.GAP),
                                    FIRST.getMinY() + row * (FIRST.getHeight() + Boxes.GAP),
                                    FIRST.getWidth(),
                                    FIRST.getHeight())));
        }
        sparks = add(new Sparks(look));
    }

    void show(Power power, boolean storing) {
        keys.forEach((preset, key) -> {
            PanelButtons.light(key, power.matches(preset));
            key.setContentDisplay(power.matches(preset) ? ContentDisplay.RIGHT : ContentDisplay.TEXT_ONLY);
        });
        store.setText(look.text(storing ? "preset.cancel" : "preset.store"));
        PanelButtons.light(store, storing);
        prompt = storing
                ? new TonedText(look.text("preset.which"), Tone.CAUTION)
                : new TonedText(look.text("presets"), Tone.MUTED);
        storedFor = storing ? 0 : storedFor;
        animate(0);
    }

    void confirmStored(Preset preset) {
        Bounds key = requireNonNull(keys.get(preset)).getBoundsInParent();
        sparks.burst(new Point2D(key.getCenterX(), key.getCenterY()), Tone.GOOD, Sparks.STEP);
        stored = look.text("preset.stored", look.texts().name("preset", preset));
        storedFor = STORED_SECONDS;
    }

    void animate(double seconds) {
        storedFor -= seconds;
        caption.show(storedFor > 0 ? new TonedText(stored, Tone.GOOD) : prompt);
        sparks.animate(seconds);
    }
}
