package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HostCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.watch.LogPanel;
import dogwatch.stations.watch.StatusStrip;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.ZoomPane;
import dogwatch.viewmodels.cards.ConditionText;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The game master's screen, with one page for the story and one for the ship. */
public final class GameMasterScreen extends BorderPane {
    private static final double SHIP_WIDTH = 450;
    private static final double INJECT_WIDTH = 500;
    private static final double LOG_HEIGHT = 150;

    private enum Subject {
        STORY,
        SHIP
    }

    /**
     * What the screen's controls do.
     *
     * @param askToEnd takes an ending's title, and what to run if the game master confirms it
     */
    public record Actions(
            Consumer<ShipCommand> send,
            AuthorPictures pictures,
            BiConsumer<String, Runnable> askToEnd,
            Runnable toggleViewscreen,
            Runnable back) {}

    private final Look look;
    private final Actions actions;
    private final StatusStrip strip;
    private final ShipValues values;
    private final StoryPage story;
    private final OpenWork work;
    private final GamesAndPlayers table;
    private final LogPanel log;
    private final Button pause;
    private final Button undo;
    private boolean paused;

    /** The listed players can be given a difficulty offset even while they hold no station. */
    public GameMasterScreen(
            Look shared, ShipState first, List<MiniGameDefinition> games, List<String> players, Actions actions) {
        look = shared.withTextsOf(ConditionText.class).withTextsOf(GameMasterScreen.class);
        this.actions = actions;
        Consumer<ShipCommand> send = actions.send();
        strip = new StatusStrip(look);
        values = new ShipValues(look, send);
        story = new StoryPage(look, first, actions);
        work = new OpenWork(look, send);
        table = new GamesAndPlayers(look, games, players, send);
        log = Boxes.styled(new LogPanel(look), "tight");
        log.setMinHeight(LOG_HEIGHT);
        pause = Buttons.primary(look, "master-pause", "", () -> send.accept(new GameMasterCommand.SetPaused(!paused)));
        undo = Buttons.plain(look, "master-undo", "", () -> send.accept(HostCommand.UNDO));
        Button back = Buttons.plain(look, "master-back", look.withKey("master.back", KeyControl.BACK), actions.back());

        VBox inject = Boxes.wide(
                new VBox(Boxes.GAP, new IncidentForm(look, send), new TaskForm(look, games, send), message()),
                INJECT_WIDTH);
        VBox open = Boxes.growing(new VBox(Boxes.GAP, Boxes.growing(work), table, log));
        open.setPrefWidth(0);
        Node ship = Boxes.columns(Boxes.WIDE, Boxes.wide(values, SHIP_WIDTH), inject);
        TabbedPages<Subject> pages = new TabbedPages<>(
                look,
                "page",
                tellsAStory(first.scenario().script()) ? Subject.STORY : Subject.SHIP,
                subject -> subject == Subject.STORY ? story : ship);
        // The story's page is the wider, and gives the log the room of the games' switches.
        pages.chosen.subscribe(subject -> {
            Boxes.show(table, subject == Subject.SHIP);
            log.setPrefHeight(subject == Subject.SHIP ? LOG_HEIGHT : 2 * LOG_HEIGHT);
        });
        pages.setMinHeight(0);
        HBox columns = Boxes.growing(
                Boxes.columns(Boxes.WIDE, LargeText.on(look) ? Boxes.growing(pages) : Boxes.unsqueezed(pages), open));
        columns.setMinHeight(0);
        VBox body = new VBox(
                Boxes.GAP,
                Boxes.row(
                        Boxes.WIDE, Boxes.unsqueezed(pause), undo, Boxes.spring(), pages.tabs, Boxes.unsqueezed(back)),
                Boxes.styled(columns, "dense"));
        double margin = LargeText.on(look) ? LargeText.MARGIN : Boxes.MARGIN;
        body.setPadding(new Insets(Boxes.GAP, margin, Boxes.GAP, margin));
        body.setMinHeight(0);
        if (LargeText.on(look)) {
            body.getStyleClass().add("dense");
        }
        setId("master");
        setTop(strip.scaled());
        setCenter(ZoomPane.page(look, Tone.VIOLET.on(body)));
        setBottom(Hint.scaledBar(
                look,
                List.of(
                        Hint.of(look, "hint.next", KeyControl.NEXT),
                        Hint.of(look, "master.hint.press", KeyControl.ACTION),
                        Hint.of(look, "master.hint.adjust", KeyControl.LEFT, KeyControl.RIGHT),
                        Hint.of(look, "master.hint.pause", KeyControl.PAUSE),
                        Hint.of(look, "master.hint.undo", KeyControl.UNDO),
                        Hint.of(look, "master.hint.viewscreen", KeyControl.VIEWSCREEN),
                        Hint.of(look, "hint.back", KeyControl.BACK))));
        addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    }

    private static boolean tellsAStory(Script script) {
        return !script.speakers().isEmpty()
                || !script.decisions().isEmpty()
                || !script.endings().isEmpty();
    }

    public Node firstFocus() {
        return pause;
    }

    public void show(ShipView view) {
        ShipState ship = view.state();
        RuleCommand last = view.undoable();
        paused = ship.moderation().paused();
        String resume = ship.now() == 0 ? "master.start_watch" : "master.resume";
        pause.setText(look.withKey(paused ? resume : "master.pause", KeyControl.PAUSE));
        undo.setText(
                last == null
                        ? look.text("master.no_undo")
                        : look.text("master.undo", UndoLabels.of(last, new StoryWords(ship, look.texts()))));
        undo.setDisable(last == null);
        strip.show(ship);
        strip.signal(ship, null);
        story.show(ship);
        values.show(ship);
        work.show(ship);
        table.show(ship);
        log.show(ship.log());
    }

    private Node message() {
        TextField line = Boxes.growing(
                Fields.text("master-message", look.text("master.message"), GameMasterCommand.Announce.LONGEST));
        Button send = Buttons.plain(look, "master-send", look.text("master.send"), () -> {
            actions.send().accept(new GameMasterCommand.Announce(line.getText()));
            line.clear();
        });
        send.disableProperty().bind(line.textProperty().map(String::isBlank));
        line.setOnAction(event -> send.fire());
        return Boxes.row(Boxes.GAP, line, send);
    }

    private void onKey(KeyEvent event) {

        for (KeyControl control : look.bindings().controls(event)) {
            if (control == KeyControl.BACK || control == KeyControl.GAME_MASTER) {
                event.consume();
                actions.back().run();
            } else if (control == KeyControl.VIEWSCREEN) {
                actions.toggleViewscreen().run();
            } else if (control == KeyControl.PAUSE) {
                pause.fire();
            } else if (control == KeyControl.UNDO) {
                undo.fire();
            }
        }
    }
}
