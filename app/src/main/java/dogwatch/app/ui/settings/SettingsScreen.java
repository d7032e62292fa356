package dogwatch.app.ui.settings;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.ui.menu.StartScreen;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Gamepads;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.ZoomPane;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** The screen for the player's preferences, which apply at once. It is rebuilt when the UI scale changes. */
public final class SettingsScreen extends StackPane {
    private static final double WIDTH = 1180;

    private enum Section {
        DISPLAY,
        SOUND,
        KEYS,
        PLAY
    }

    private final Console console;
    private final Look look;
    private final PlayerRecords records;
    private final Gamepads gamepads;
    private final SettingRows rows;
    private final ObjectProperty<Section> section = new SimpleObjectProperty<>(Section.DISPLAY);
    private final VBox lines = new VBox(Boxes.GAP);
    private Subscription restyling = Subscription.EMPTY;
    private @Nullable NameField name;
    private Runnable back = () -> {};

    @Inject
    SettingsScreen(Console console, Look look, PlayerRecords records, Gamepads gamepads) {
        this.console = console;
        this.look = look;
        this.records = records;
        this.gamepads = gamepads;
        rows = new SettingRows(look);
        // Room for the focus ring, which the scroll pane would cut off.
        lines.setPadding(new Insets(Boxes.TIGHT, Boxes.GAP, Boxes.TIGHT, Boxes.TIGHT));
        getStyleClass().add("ground");
        setMinSize(0, 0);
        section.addListener((property, before, after) -> fill());
        sceneProperty().addListener((property, before, scene) -> {
            if (scene == null) {
                rows.drop();
                restyling.unsubscribe();
            }
        });
    }

    /** Builds the screen, and passes it to {@code show} with the control that should have the focus. */
    public void open(BiConsumer<Node, Node> show, Runnable leave) {
        console.whenDone(records.playerName(), kept -> {
            NameField field = new NameField(console, look, records, kept.orElse(""));
            name = field;
            back = () -> {
                field.saveIfChanged();
                leave.run();
            };
            // The rebuild is deferred, because the control that made the change is still handling its event.
            restyling = look.preferences()
                    .map(Preferences::uiScale)
                    .subscribe((before, after) -> Platform.runLater(this::restyle));
            show.accept(this, build());
        });
    }

    /** Builds the page, and returns its first control. */
    private Node build() {
        SegmentedButton tabs = Segments.of(
                look,
                "section-",
                List.of(Section.values()),
                each -> look.texts().name("settings.section", each),
                section);
        VBox column = new VBox(Boxes.WIDE / look.zoom(), tabs, Boxes.growing(new FollowingScrollPane(lines)));
        column.setMaxWidth(WIDTH);
        List<Hint> hints = List.of(
                Hint.of(look, "hint.choose", KeyControl.ARROWS),
                Hint.of(look, "settings.hint.toggle", KeyControl.CONFIRM));
        StackPane page = new StackPane(
                look.sprite(StartScreen.SKY),
                new Page(look, "settings", new StackPane(column), hints, back, ZoomPane::reflowing));
        page.setMinSize(0, 0);
        getChildren().setAll(page);
        fill();
        return tabs.getButtons().get(0);
    }

    private void restyle() {
        if (getScene() != null) {
            build();
            applyCss();
            layout();
            lookup("#setting-scale-" + look.preferences().get().uiScale()).requestFocus();
        }
    }

    private void fill() {
        rows.drop();
        SettingSections sections = new SettingSections(look, rows);
        lines.getChildren()
                .setAll(
                        switch (section.get()) {
                            case DISPLAY -> sections.display();
                            case SOUND -> sections.sound();
                            case KEYS -> List.<Node>of(new KeyList(look, rows, gamepads.status(), this::rebind));
                            case PLAY -> sections.play(requireNonNull(name).node());
                        });
    }

    private void rebind(KeyControl control, Binding.Slot slot) {
        Node page = getChildren().get(0);
        Node cell = getScene().getFocusOwner();
        Prompt prompt = new KeyCatcher(console, look, control, slot, () -> {
                    getChildren().retainAll(page);
                    page.setDisable(false);
                    cell.requestFocus();
                })
                .prompt();
        page.setDisable(true);
        getChildren().addAll(Boxes.styled(new Region(), "scrim"), ZoomPane.reflowing(look, new StackPane(prompt)));
        prompt.requestFocus();
    }
}
