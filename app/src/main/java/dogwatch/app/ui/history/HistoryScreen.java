package dogwatch.app.ui.history;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Navigation;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Segments;
import jakarta.inject.Inject;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.MasterDetailPane;

/** The logbook's tab that lists all stored results, newest first, a page at a time. */
public final class HistoryScreen {
    private static final int PAGE_LENGTH = 100;
    private static final double TABLE_SHARE = 0.77;

    private final Console console;
    private final PlayerRecords records;
    private final PracticeGames practiceGames;
    private final ResultsTable table;
    private final ObjectProperty<ResultTables.Source> source = new SimpleObjectProperty<>(ResultTables.Source.ALL);
    private final Button newer;
    private final Button older;
    private final Page page;
    private int skipped;

    @Inject
    HistoryScreen(
            Console console,
            Navigation navigation,
            Look look,
            PlayerRecords records,
            PracticeGames practiceGames,
            GameRegistry games,
            ViewRegistry views) {
        this.console = console;
        this.records = records;
        this.practiceGames = practiceGames;
        table = new ResultsTable(look, games, views);
        newer = Buttons.plain(look, "newer", look.text("history.newer"), () -> load(skipped - PAGE_LENGTH));
        older = Buttons.plain(look, "older", look.text("history.older"), () -> load(skipped + PAGE_LENGTH));
        ResultDetail detail = new ResultDetail(look, type -> games.find(type).flatMap(views::find), this::replay);
        table.getSelectionModel().selectedItemProperty().subscribe(chosen -> detail.show(chosen, table.getItems()));
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                replay();
            }
        });
        Region split = LargeText.on(look) ? Boxes.columns(Boxes.GAP, Boxes.growing(table), detail) : splitPane(detail);
        Node sources = Segments.of(
                look,
                "source-",
                List.of(ResultTables.Source.values()),
                each -> look.texts().name("history.source", each),
                source);
        VBox body = new VBox(
                Boxes.WIDE,
                Boxes.row(
                        Boxes.GAP,
                        LogbookTab.RESULTS.tabs(look, navigation),
                        Boxes.spring(),
                        sources,
                        Boxes.spring(),
                        newer,
                        older),
                Boxes.growing(split));
        List<Hint> hints = List.of(
                Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, "history.hint.replay", KeyControl.CONFIRM),
                LogbookTab.hint(look));
        page = new Page(look, "history", body, hints, navigation::showStart);
        LogbookTab.RESULTS.listenOn(page, look, navigation);
        source.subscribe(chosen -> load(0));
    }

    private Region splitPane(Node detail) {
        MasterDetailPane split = new MasterDetailPane(Side.RIGHT, table, detail, true);
        split.setDividerPosition(TABLE_SHARE);
        split.setFocusTraversable(false);
        return split;
    }

    public Node node() {
        return page;
    }

    public Node firstFocus() {
        return table;
    }

    private void load(int skip) {
        skipped = skip;
        // Loads one extra row to find out whether there is another page.
        console.whenDone(records.history(source.get(), skip, PAGE_LENGTH + 1), rows -> {
            table.getItems().setAll(rows.subList(0, Math.min(rows.size(), PAGE_LENGTH)));
            table.sort();
            table.getSelectionModel().selectFirst();
            newer.setDisable(skip == 0);
            older.setDisable(rows.size() <= PAGE_LENGTH);
        });
    }

    private void replay() {
        StoredResult chosen = table.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            console.whenDone(records.recording(chosen.id()), recorded -> {
                if (page.getScene() != null && !console.covered()) {
                    practiceGames.watch(recorded, () -> {});
                }
            });
        }
    }
}
