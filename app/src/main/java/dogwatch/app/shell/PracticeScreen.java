package dogwatch.app.shell;

import dogwatch.app.host.Logbook;
import dogwatch.app.store.ResultTables;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.MedalBadge;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Medal;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Every game, at any difficulty and under any modifiers, with the player's bests. */
final class PracticeScreen {
    private static final List<Integer> LEVELS =
            IntStream.rangeClosed(Difficulty.MIN, Difficulty.MAX).boxed().toList();
    private static final double TILE_TEXT_WIDTH = 336;
    private static final double TILE_TEXT_HEIGHT = 44;
    private static final double SHELF_HEIGHT = 352;
    private static final double PANEL_WIDTH = 500;
    private static final double TILE_GAP = 32;
    private static final double SCORE_WIDTH = 150;

    private final Console console;
    private final Look look;
    private final Logbook logbook;
    private final Drills drills;
    private final ObjectProperty<Game<?, ?, ?>> game = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> difficulty = new SimpleObjectProperty<>(Difficulty.MIN);
    private final ModifierSliders modifiers;
    private final FlowPane tiles = new FlowPane(TILE_GAP, Boxes.MARGIN);
    private final VBox bests = new VBox(Boxes.MARGIN);
    private final Label scaling = Type.BODY.paragraph("");
    private final Label limit = Type.NOTE.label("");
    private final VBox meanings = new VBox(Boxes.GAP);
    private final Button play;
    private final Page page;

    @Inject
    PracticeScreen(
            Console console,
            Screens screens,
            Look look,
            Logbook logbook,
            Drills drills,
            GameRegistry games,
            ViewRegistry views) {
        this.console = console;
        this.look = look;
        this.logbook = logbook;
        this.drills = drills;
        modifiers = new ModifierSliders(look);
        play = Boxes.styled(Buttons.primary(look, "play", "", this::play), "large");
        play.setMaxWidth(Double.MAX_VALUE);
        ToggleGroup group = new ToggleGroup();
        for (Game<?, ?, ?> each : games.all()) {
            views.find(each).ifPresent(view -> group.getToggles().add(addTile(each, view.cover())));
        }
        tiles.setAlignment(Pos.TOP_CENTER);
        tiles.setPadding(new Insets(Boxes.TIGHT));

        HBox panels = new HBox(
                Boxes.MARGIN,
                drillPanel(),
                Boxes.growing(new Panel(look.text("practice.modifiers"), modifiers)),
                bestsPanel());
        ScrollPane shelf = new FollowingScrollPane(tiles);
        shelf.setPrefViewportHeight(SHELF_HEIGHT);
        VBox body = new VBox(Boxes.WIDE, shelf, Boxes.growing(panels));
        List<Hint> hints = List.of(
                Hint.of(look, "hint.choose", KeyControl.ARROWS),
                Hint.of(look, "practice.hint.play", KeyControl.CONFIRM));
        page = new Page(look, "practice", body, hints, screens::start);
        page.setOnKeyPressed(event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                play.fire();
            }
        });
        game.addListener((property, before, after) -> refresh());
        difficulty.addListener((property, before, after) -> refresh());
        // It comes back into use when a run ends, perhaps with a new best.
        page.disabledProperty().addListener((property, was, disabled) -> refresh());
        refresh();
    }

    Node node() {
        return page;
    }

    Node firstFocus() {
        return tiles.getChildren().isEmpty() ? page : tiles.getChildren().get(0);
    }

    private ToggleButton addTile(Game<?, ?, ?> each, Art cover) {
        MiniGameDefinition entry = each.info().definition();
        if (game.get() == null) {
            game.set(each);
        }
        Label description = Boxes.wide(Type.NOTE.paragraph(entry.description()), TILE_TEXT_WIDTH);
        description.setAlignment(Pos.TOP_LEFT);
        description.setMinHeight(TILE_TEXT_HEIGHT);
        description.setPrefHeight(TILE_TEXT_HEIGHT);
        Label station = Type.CAPTION.label(look.texts().name("station", entry.venue()), Tone.of(entry.venue()));
        VBox face = new VBox(Boxes.GAP, look.sprite(cover), station, Type.HEADING.label(entry.name()), description);
        ToggleButton tile = Tone.of(entry.venue()).on(Boxes.styled(new ToggleButton("", face), "tile"));
        tile.setId("game-" + entry.type());
        tile.setAccessibleText(entry.name());
        tiles.getChildren().add(tile);
        return Segments.tied(look, tile, each, game);
    }

    private Panel drillPanel() {
        Node levels = Segments.of(look, "difficulty-", LEVELS, String::valueOf, difficulty);
        return Boxes.wide(
                new Panel(look.text("practice.difficulty"), levels, scaling, limit, meanings, Boxes.spring(), play),
                PANEL_WIDTH);
    }

    private Panel bestsPanel() {
        bests.setId("bests");
        Label medals = Type.NOTE.paragraph(look.text("practice.medals", Medal.SILVER.score(), Medal.GOLD.score()));
        return Boxes.wide(new Panel(look.text("practice.bests"), bests, Boxes.spring(), medals), PANEL_WIDTH);
    }

    private void refresh() {
        play.setDisable(game.get() == null);
        if (game.get() == null || page.isDisabled()) {
            return;
        }
        MiniGameDefinition entry = game.get().info().definition();
        play.setText(look.text("practice.play", entry.name()));
        scaling.setText(entry.difficultyParams().complexityScaling());
        limit.setText(look.text("practice.limit", Texts.clock(entry.timeLimit(difficulty.get()))));
        meanings.getChildren()
                .setAll(Stream.of(Outcome.SUCCESS, Outcome.PARTIAL, Outcome.FAILURE)
                        .map(outcome -> Boxes.row(
                                Boxes.GAP,
                                Icon.of(outcome).node(Tone.of(outcome)),
                                Type.BODY.label(entry.outcomes().of(outcome))))
                        .toList());
        console.after(
                logbook.bests(),
                all -> bests.getChildren()
                        .setAll(LEVELS.stream()
                                .map(level -> bestRow(all, entry.type(), level))
                                .toList()));
    }

    private Node bestRow(List<ResultTables.Best> all, String type, int level) {
        Optional<Integer> score = all.stream()
                .filter(best -> best.minigameType().equals(type) && best.difficulty() == level)
                .map(ResultTables.Best::score)
                .findFirst();
        Label figure = score.map(points -> Type.FIGURE.label(points.toString()))
                .orElseGet(() -> Type.NOTE.label(look.text("practice.no_best")));
        HBox row = Boxes.row(Boxes.MARGIN, new DifficultyPips(look, level), Boxes.wide(figure, SCORE_WIDTH));
        row.setMinHeight(Boxes.MARGIN + Boxes.TIGHT);
        score.flatMap(Medal::earnedBy)
                .ifPresent(medal -> row.getChildren()
                        .addAll(
                                new MedalBadge(look, medal),
                                Type.BODY.label(look.texts().name("medal", medal))));
        return row;
    }

    private void play() {
        drills.practise(new Drill(game.get(), difficulty.get(), modifiers.chosen(), OptionalLong.empty()));
    }
}
