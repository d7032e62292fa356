package dogwatch.app.ui.logbook;

import dogwatch.app.host.LocalShipConnection;
import dogwatch.app.host.records.Logbook;
import dogwatch.app.store.logbook.LogbookEntry;
import dogwatch.app.store.logbook.LogbookFilter;
import dogwatch.app.ui.history.LogbookTab;
import dogwatch.app.ui.watch.DebriefController;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Navigation;
import dogwatch.stations.debrief.DebriefScreen;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The screen that lists every past watch, newest first and a page at a time, and opens its debrief. */
public final class LogbookScreen {
    private static final int PAGE_LENGTH = 25;
    private static final double DETAIL_HEIGHT = 200;
    private static final double FILTER_WIDTH = 400;

    private final Console console;
    private final Look look;
    private final Logbook logbook;
    private final DebriefController debriefs;
    private final LocalShipConnection connection;
    private final LogbookTable table;
    private final List<LogbookFilter> filters =
            new ArrayList<>(List.of(new LogbookFilter.All(), new LogbookFilter.SingleWatches()));
    /** The last watch of each page before the one that is shown. */
    private final Deque<LogbookEntry> earlierPages = new ArrayDeque<>();

    private final Label filterName = Type.HEADING.label("");
    private final WatchDetail detail;
    private final Button newer;
    private final Button older;
    private final Button open;
    private final Page page;
    private int filter;

    @Inject
    LogbookScreen(
            Console console,
            Navigation navigation,
            Look look,
            Logbook logbook,
            DebriefController debriefs,
            LocalShipConnection connection) {
        this.console = console;
        this.look = look;
        this.logbook = logbook;
        this.debriefs = debriefs;
        this.connection = connection;
        table = new LogbookTable(look);
        newer = Buttons.plain(look, "newer", look.text("history.newer"), this::turnToNewer);
        older = Buttons.plain(look, "older", look.text("history.older"), this::turnToOlder);
        open = Boxes.styled(
                Buttons.primary(look, "logbook-open", look.text("logbook.open"), this::openDebrief), "large");
        detail = Boxes.growing(new WatchDetail(look));
        Panel chosen = Boxes.styled(
                new Panel(look.text("logbook.chosen"), Boxes.row(Boxes.MARGIN, detail, Boxes.unsqueezed(open))),
                "tight");
        chosen.setMinHeight(DETAIL_HEIGHT);
        chosen.setPrefHeight(LargeText.on(look) ? Region.USE_COMPUTED_SIZE : DETAIL_HEIGHT);
        HBox top = Boxes.row(
                Boxes.GAP,
                LogbookTab.WATCHES.tabs(look, navigation),
                Boxes.spring(),
                filterPicker(),
                Boxes.spring(),
                newer,
                older);
        page = new Page(
                look,
                "logbook",
                new VBox(Boxes.WIDE, top, chosen, Boxes.growing(table)),
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                        Hint.of(look, "logbook.hint.open", KeyControl.CONFIRM),
                        Hint.of(look, "logbook.hint.filter", KeyControl.LEFT, KeyControl.RIGHT),
                        LogbookTab.hint(look)),
                navigation::showStart);
        LogbookTab.WATCHES.listenOn(page, look, navigation);
        listenToTheTable();
        console.whenDone(logbook.campaigns(), filters::addAll);
        changeFilter(0);
    }

    public void show() {
        console.show(page, table);
    }

    private Node filterPicker() {
        filterName.setId("logbook-filter");
        filterName.setAlignment(Pos.CENTER);
        Button previous = Buttons.plain(look, "filter-previous", "<", () -> changeFilter(-1));
        Button next = Buttons.plain(look, "filter-next", ">", () -> changeFilter(1));
        previous.setAccessibleText(look.text("logbook.filter.previous"));
        next.setAccessibleText(look.text("logbook.filter.next"));
        return Boxes.row(Boxes.GAP, previous, Boxes.wide(filterName, FILTER_WIDTH), next);
    }

    private void listenToTheTable() {
        table.getSelectionModel().selectedItemProperty().subscribe(this::showDetail);
        table.setRowFactory(view -> {
            TableRow<LogbookEntry> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    open.fire();
                }
            });
            return row;
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean left = look.bindings().is(event, KeyControl.LEFT);
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                event.consume();
                open.fire();
            } else if (left || look.bindings().is(event, KeyControl.RIGHT)) {
                event.consume();
                look.play(Sounds.PRESS);
                changeFilter(left ? -1 : 1);
            }
        });
    }

    private void changeFilter(int by) {
        filter = Math.floorMod(filter + by, filters.size());
        LogbookFilter chosen = filters.get(filter);
        filterName.setText(
                chosen instanceof LogbookFilter.OneCampaign campaign
                        ? campaign.name()
                        : look.text(
                                chosen instanceof LogbookFilter.All ? "logbook.filter.all" : "logbook.filter.single"));
        earlierPages.clear();
        load();
    }

    private void turnToOlder() {
        earlierPages.push(table.getItems().get(table.getItems().size() - 1));
        load();
    }

    private void turnToNewer() {
        earlierPages.pop();
        load();
    }

    private void load() {
        if (newer.isFocused() || older.isFocused()) {
            table.requestFocus();
        }
        newer.setDisable(true);
        older.setDisable(true);
        // Loads one extra row to find out whether there is another page.
        console.whenDone(logbook.page(filters.get(filter), earlierPages.peek(), PAGE_LENGTH + 1), rows -> {
            table.setPlaceholder(Type.LEAD.label(look.text("logbook.empty"), Tone.MUTED));
            table.getItems().setAll(rows.subList(0, Math.min(rows.size(), PAGE_LENGTH)));
            table.getSelectionModel().selectFirst();
            table.scrollTo(0);
            newer.setDisable(earlierPages.isEmpty());
            older.setDisable(rows.size() <= PAGE_LENGTH);
        });
    }

    private void showDetail(@Nullable LogbookEntry entry) {
        open.setDisable(entry == null || entry.summary() == null);
        detail.show(entry);
    }

    private void openDebrief() {
        LogbookEntry entry = table.getSelectionModel().getSelectedItem();
        console.whenDone(logbook.ship(entry), ship -> {
            if (page.getScene() != null) {
                debriefs.show(
                        connection,
                        entry.id(),
                        ship,
                        new DebriefScreen.Exits("logbook.back", this::show, Optional.empty(), Optional.of(this::show)));
            }
        });
    }
}
