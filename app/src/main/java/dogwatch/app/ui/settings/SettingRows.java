package dogwatch.app.ui.settings;

import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.sound.Volumes;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.ToggleSwitch;

/** Builds the rows of the settings screen: a name, a description and a control bound to the preferences. */
final class SettingRows {
    private static final double SLIDER_WIDTH = 360;
    private static final double FIGURE_WIDTH = 60;
    private static final int SLIDER_STEP = 5;
    /** Above this UI scale, a control does not fit beside its text. */
    private static final double ROOMY_ZOOM = 1.25;

    private final Look look;
    private final List<Subscription> ties = new ArrayList<>();

    /** One preference, with the functions that read and write it. */
    record Setting<T>(String name, Function<Preferences, T> read, BiFunction<Preferences, T, Preferences> write) {}

    SettingRows(Look look) {
        this.look = look;
    }

    Node toggle(Setting<Boolean> setting) {
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setId("setting-" + setting.name());
        toggle.setAccessibleText(title(setting.name()));
        tie(setting, toggle.selectedProperty());
        toggle.selectedProperty().addListener((property, was, selected) -> look.play(Sounds.SNAP));
        // The switch already handles Space, so only Confirm is added here.
        toggle.setOnKeyPressed(event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                event.consume();
                toggle.fire();
            }
        });
        return row(setting.name(), toggle);
    }

    <T> Node choice(Setting<T> setting, List<T> choices, Function<T, String> words) {
        ObjectProperty<T> chosen = new SimpleObjectProperty<>();
        tie(setting, chosen);
        SegmentedButton row = Segments.of(look, "setting-" + setting.name() + "-", choices, words, chosen);
        row.getButtons()
                .forEach(button ->
                        button.setAccessibleText(look.text("settings.named", title(setting.name()), button.getText())));
        return row(setting.name(), row);
    }

    /** Builds a volume slider. The sample is played at each new level, so that it can be set by ear. */
    Node level(Setting<Integer> setting, Sound sample) {
        Slider slider = Boxes.wide(new Slider(0, Volumes.FULL, 0), SLIDER_WIDTH);
        Label figure = Boxes.wide(Type.FIGURE.label(""), FIGURE_WIDTH);
        ObjectProperty<Integer> level = new SimpleObjectProperty<>();
        tie(setting, level);
        slider.setId("setting-" + setting.name());
        slider.setAccessibleText(title(setting.name()));
        slider.setBlockIncrement(SLIDER_STEP);
        slider.setValue(level.get());
        slider.valueProperty()
                .addListener((property, before, value) ->
                        level.set((int) Math.round(value.doubleValue() / SLIDER_STEP) * SLIDER_STEP));
        level.subscribe(percent -> figure.setText(look.text("settings.percent", percent)));
        level.addListener((property, before, after) -> look.play(sample));
        return row(setting.name(), Boxes.row(Boxes.WIDE, slider, figure));
    }

    Node row(String name, Region control) {
        VBox words = new VBox(
                Boxes.TIGHT,
                Type.HEADING.label(title(name)),
                Type.NOTE.paragraph(look.text("settings." + name + ".detail")));
        Region line = look.zoom() > ROOMY_ZOOM && !(control instanceof ToggleSwitch)
                ? new VBox(Boxes.GAP, words, control)
                : Boxes.row(Boxes.MARGIN, Boxes.growing(words), Boxes.unsqueezed(control));
        return Boxes.styled(line, "card");
    }

    /** Calls back at once and at every change of the preferences, until {@link #drop} is called. */
    void follow(Consumer<Preferences> follower) {
        ties.add(look.preferences().subscribe(follower));
    }

    /** Unsubscribes from the preferences, which outlive the screen. */
    void drop() {
        ties.forEach(Subscription::unsubscribe);
        ties.clear();
    }

    private String title(String name) {
        return look.text("settings." + name);
    }

    private <T> void tie(Setting<T> setting, Property<T> control) {
        follow(chosen -> control.setValue(setting.read().apply(chosen)));
        control.addListener((property, before, value) ->
                look.change(chosen -> setting.write().apply(chosen, value)));
    }
}
