package dogwatch.stations.gamemaster;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** The list of all that the story holds. It builds only the rows in view, so a story of any length stays fast. */
final class AgendaPanel extends Panel {
    private static final int LONGEST_SEARCH = 40;

    /** How long the choice stays on an item that has happened, so that a late press cannot hit the next one. */
    private static final long LINGER_MILLIS = 5000;

    /** The parts into which the list is divided. */
    private enum Part {
        COMING,
        WAITING,
        STANDBY,
        PAST;

        static Part of(StorySchedule.Item item) {
            return switch (item.status()) {
                case DUE -> COMING;
                case WAITING -> WAITING;
                case STANDBY -> STANDBY;
                case HAPPENED, SKIPPED -> PAST;
            };
        }
    }

    private final Look look;
    private final ObjectProperty<StoryWords> words;
    private final ObjectProperty<Part> part = new SimpleObjectProperty<>(Part.COMING);
    private final Map<Part, ToggleButton> tabs = new EnumMap<>(Part.class);
    private final TextField search;
    private final ListView<StorySchedule.Item> list = Boxes.growing(new ListView<>());
    private final Label none = Type.NOTE.paragraph("");
    private final AgendaDetail detail;
    private List<StorySchedule.Item> all = List.of();
    private boolean refilling;

    /** The choice stays on its item as the list moves, so that a button never acts on one that has slid into its place. */
    private String chosenId = "";

    /** When the chosen item left the list by happening, in the ship's time. */
    private @Nullable Long goneAt;

    AgendaPanel(Look look, ShipState first, Consumer<ShipCommand> send) {
        super(look.text("agenda"));
        this.look = look;
        getStyleClass().add("tight");
        words = new SimpleObjectProperty<>(new StoryWords(first, look.texts()));
        SegmentedButton parts = Segments.of(look, "agenda-", List.of(Part.values()), each -> "", part);
        Iterator<ToggleButton> buttons = parts.getButtons().iterator();
        Stream.of(Part.values()).forEach(each -> tabs.put(each, buttons.next()));
        search = Boxes.growing(Fields.text("agenda-search", look.text("agenda.search"), LONGEST_SEARCH));
        search.setPrefWidth(0);
        detail = new AgendaDetail(look, send);
        list.setId("agenda");
        list.setAccessibleText(look.text("agenda"));
        list.setPrefHeight(LargeText.on(look) ? LargeText.LIST_HEIGHT : 0);
        list.setPlaceholder(none);
        list.setCellFactory(view -> new AgendaCell(look, words));
        list.getSelectionModel().selectedItemProperty().addListener((property, before, item) -> {
            if (!refilling && item != null) {
                chosenId = item.id();
                showDetail();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                event.consume();
                detail.focusButtons();
            }
        });
        search.setOnAction(event -> list.requestFocus());
        part.addListener((property, before, after) -> showFromTheTop());
        search.textProperty().addListener((property, before, after) -> showFromTheTop());
        getChildren().addAll(Boxes.row(Boxes.GAP, Boxes.unsqueezed(parts), search), list, detail);
        all = StorySchedule.expected(first);
        showFromTheTop();
    }

    void show(ShipState ship) {
        ShipState before = words.get().ship();
        // The list counts in seconds, and the ship comes ten times in each.
        boolean same = ShipTime.seconds(ship.now()) == ShipTime.seconds(before.now())
                && ship.story().equals(before.story())
                && ship.log().equals(before.log())
                && !ship.moderation().paused();
        if (!same) {
            all = StorySchedule.expected(ship);
            words.set(new StoryWords(ship, look.texts()));
            refill();
        }
    }

    private void showFromTheTop() {
        refill();
        chosenId = list.getItems().isEmpty() ? "" : list.getItems().get(0).id();
        refill();
        list.scrollTo(0);
    }

    private void refill() {
        String sought = search.getText().strip().toLowerCase(Locale.ROOT);
        List<StorySchedule.Item> found = all.stream()
                .filter(item -> sought.isEmpty() || mentions(item, sought))
                .toList();
        for (Part each : Part.values()) {
            long count = found.stream().filter(item -> Part.of(item) == each).count();
            requireNonNull(tabs.get(each)).setText(look.text("agenda.part." + Keys.of(each), count));
        }
        List<StorySchedule.Item> listed =
                found.stream().filter(item -> Part.of(item) == part.get()).toList();
        none.setText(look.text(sought.isEmpty() ? "agenda.none." + Keys.of(part.get()) : "agenda.not_found"));
        moveOnFromThePast(listed);
        refilling = true;
        if (!listed.equals(list.getItems())) {
            list.getItems().setAll(listed);
        }
        list.getSelectionModel()
                .select(listed.stream().map(StorySchedule.Item::id).toList().indexOf(chosenId));
        refilling = false;
        showDetail();
    }

    private void moveOnFromThePast(List<StorySchedule.Item> listed) {
        long now = words.get().ship().now();
        if (part.get() != Part.COMING
                || listed.isEmpty()
                || detail.isFocusWithin()
                || listed.stream().anyMatch(item -> item.id().equals(chosenId))) {
            goneAt = null;
        } else if (goneAt == null) {
            goneAt = now;
        } else if (now - goneAt >= LINGER_MILLIS) {
            chosenId = listed.get(0).id();
            goneAt = null;
        }
    }

    private boolean mentions(StorySchedule.Item item, String sought) {
        return Stream.of(
                        Stream.of(item.id()),
                        words.get().outcomes(item.event()).stream(),
                        item.when().stream().map(words.get()::of))
                .flatMap(texts -> texts)
                .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(sought));
    }

    private void showDetail() {
        detail.show(all.stream().filter(item -> item.id().equals(chosenId)).findFirst(), words.get());
    }
}
