package dogwatch.app.shell;

import dogwatch.app.host.PlayerNames;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The player's preferences, each applied at once and kept. */
final class SettingsScreen {
    private static final double WIDTH = 860;
    private static final double NAME_WIDTH = 280;

    private final Look look;
    private final Consumer<Preferences> keep;
    private final ToggleSwitch sound;
    private final ToggleSwitch reducedMotion;
    private final ToggleSwitch clickInsteadOfHold;
    private final Page page;

    /** Where choices go. A blank name means none. */
    record Keeper(Consumer<Preferences> preferences, Consumer<String> name) {}

    SettingsScreen(Look look, String name, Keeper keeper, Runnable back) {
        this.look = look;
        this.keep = keeper.preferences();
        Preferences now = look.preferences().get();
        Panel panel = new Panel(look.text("settings.caption"));
        sound = addSwitch(panel, "sound", now.sound());
        reducedMotion = addSwitch(panel, "motion", now.reducedMotion());
        clickInsteadOfHold = addSwitch(panel, "click", now.clickInsteadOfHold());
        addName(panel, name, keeper.name());
        panel.setMaxSize(WIDTH, Region.USE_PREF_SIZE);
        page = new Page(
                look,
                "settings",
                new StackPane(panel),
                List.of(Hint.of(look, "settings.hint.toggle", KeyControl.CONFIRM)),
                back);
    }

    Node node() {
        return page;
    }

    Node firstFocus() {
        return sound;
    }

    private ToggleSwitch addSwitch(Panel panel, String name, boolean on) {
        String title = look.text("settings." + name);
        ToggleSwitch toggle = new ToggleSwitch();
        toggle.setId("setting-" + name);
        toggle.setAccessibleText(title);
        toggle.setSelected(on);
        toggle.selectedProperty().addListener((property, was, selected) -> apply());
        // Space is the switch's own key.
        toggle.setOnKeyPressed(event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                toggle.fire();
            }
        });
        addRow(panel, name, toggle);
        return toggle;
    }

    private void addName(Panel panel, String name, Consumer<String> keepName) {
        TextField field = Boxes.wide(Fields.text("setting-name", look.text("player"), PlayerNames.LONGEST), NAME_WIDTH);
        field.setText(name);
        field.textProperty().addListener((property, before, typed) -> keepName.accept(typed));
        addRow(panel, "name", field);
    }

    private void addRow(Panel panel, String name, Region control) {
        VBox words = new VBox(
                Boxes.TIGHT,
                Type.HEADING.label(look.text("settings." + name)),
                Type.NOTE.paragraph(look.text("settings." + name + ".detail")));
        panel.getChildren()
                .add(Boxes.styled(Boxes.row(Boxes.MARGIN, Boxes.growing(words), Boxes.unsqueezed(control)), "card"));
    }

    private void apply() {
        Preferences chosen =
                new Preferences(sound.isSelected(), reducedMotion.isSelected(), clickInsteadOfHold.isSelected());
        look.preferences().set(chosen);
        look.play(Sounds.SNAP);
        keep.accept(chosen);
    }
}
