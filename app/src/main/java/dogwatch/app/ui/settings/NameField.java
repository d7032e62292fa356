package dogwatch.app.ui.settings;

import dogwatch.app.host.PlayerNames;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.ui.window.Console;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Fields;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.stage.Window;

/** The field for the player's name. It saves only when editing ends, so that no half-typed name is stored. */
final class NameField {
    private static final double WIDTH = 280;

    private final Console console;
    private final PlayerRecords records;
    private final TextField field;
    /** Kept in a field so that it is not garbage-collected along with its listener. */
    private final ObservableValue<Boolean> windowShowing;

    private String submitted;

    NameField(Console console, Look look, PlayerRecords records, String storedName) {
        this.console = console;
        this.records = records;
        submitted = storedName;
        field = Boxes.wide(Fields.text("setting-name", look.text("player"), PlayerNames.LONGEST), WIDTH);
        field.setText(storedName);
        field.setOnAction(event -> save());
        field.focusedProperty().addListener((property, was, focused) -> saveIfChanged());
        windowShowing = field.sceneProperty().flatMap(Scene::windowProperty).flatMap(Window::showingProperty);
        windowShowing.addListener((property, was, showing) -> saveIfChanged());
    }

    Region node() {
        return field;
    }

    void saveIfChanged() {
        if (!field.getText().equals(submitted)) {
            save();
        }
    }

    /** Saves the name. A refused name stays in the field to be corrected, and the stored one is kept. */
    private void save() {
        submitted = field.getText();
        console.expectSave(this, records.keepPlayerName(submitted));
    }
}
