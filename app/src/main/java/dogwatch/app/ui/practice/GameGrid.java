package dogwatch.app.ui.practice;

import dogwatch.app.store.ResultTables;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.Covers;
import dogwatch.fx.overlay.MedalBadge;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Medal;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;

/**
 * A grid of every game's cover, sorted by venue. The tiles shrink until 26 fit, and after that the grid scrolls. It
 * is one Tab stop, and the arrow keys move within it.
 */
final class GameGrid {
    private static final double WIDTH = 1536;
    private static final double TILE_PADDING = 5;
    private static final double MEDAL_SIDE = 20;
    private static final double DOT_RADIUS = 3;
    private static final int ROOMY_COLUMNS = 4;
    private static final int COMPACT_COLUMNS = 8;
    private static final int MOST_COLUMNS = 13;
    private static final double LARGE_TEXT_TILE = 148;
    private static final int ROWS_IN_VIEW = 2;

    private final Look look;
    private final ObjectProperty<Game<?, ?, ?>> chosen;
    private final List<Game<?, ?, ?>> games;
    private final List<ToggleButton> tiles = new ArrayList<>();
    private final Map<String, HBox> medalRows = new HashMap<>();
    private final double shelfWidth;
    private final int columns;
    private final ScrollPane node;

    GameGrid(
            Look look, GameRegistry registry, ViewRegistry views, ObjectProperty<Game<?, ?, ?>> chosen, Runnable play) {
        this.look = look;
        this.chosen = chosen;
        games = registry.all().stream()
                .filter(game -> views.find(game).isPresent())
                .sorted(Comparator.comparing(game -> game.info().definition().venue()))
                .toList();
        games.stream().findFirst().ifPresent(chosen::set);
        shelfWidth = LargeText.fit(look, WIDTH, Boxes.MARGIN);
        columns = LargeText.on(look)
                ? (int) (shelfWidth / LARGE_TEXT_TILE)
                : games.size() < COMPACT_COLUMNS
                        ? Math.max(ROOMY_COLUMNS, games.size())
                        : (int) Numbers.clamp(
                                Math.ceil((double) games.size() / ROWS_IN_VIEW), COMPACT_COLUMNS, MOST_COLUMNS);
        GridPane grid = new GridPane(gap(), Boxes.GAP);
        grid.setAlignment(Pos.TOP_CENTER);
        grid.setPadding(new Insets(Boxes.TIGHT));
        for (Game<?, ?, ?> game : games) {
            ToggleButton tile = tile(game, views);
            tile.setOnMouseClicked(click -> {
                if (click.getClickCount() == 2) {
                    play.run();
                }
            });
            grid.add(tile, tiles.size() % columns, tiles.size() / columns);
            tiles.add(tile);
        }
        grid.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        node = new FollowingScrollPane(grid);
        node.setId("shelf");
        node.setFocusTraversable(false);
    }

    private double gap() {
        return columns == MOST_COLUMNS ? Boxes.TIGHT : Boxes.GAP;
    }

    ScrollPane node() {
        return node;
    }

    Optional<Node> chosenTile() {
        return tiles.stream().filter(ToggleButton::isSelected).findFirst().map(Node.class::cast);
    }

    /** Selects the game. Does nothing for a game that has no view, as it is not in the grid. */
    void choose(Game<?, ?, ?> game) {
        if (games.contains(game)) {
            chosen.set(game);
        }
    }

    /** Puts a star on each tile for every difficulty, in the colour of its medal. A difficulty with no medal has a dot. */
    void showMedals(List<ResultTables.Best> bests) {
        medalRows.forEach((type, row) -> row.getChildren()
                .setAll(IntStream.rangeClosed(Difficulty.MIN, Difficulty.MAX)
                        .mapToObj(level -> bests.stream()
                                .filter(best -> best.minigameType().equals(type) && best.difficulty() == level)
                                .findFirst()
                                .flatMap(best -> Medal.earnedBy(best.score()))
                                .map(GameGrid::star)
                                .orElseGet(() -> new Circle(DOT_RADIUS, look.color(Tone.LINE))))
                        .map(mark -> {
                            StackPane place = new StackPane(mark);
                            place.setMinSize(MEDAL_SIDE, MEDAL_SIDE);
                            place.setMaxSize(MEDAL_SIDE, MEDAL_SIDE);
                            return place;
                        })
                        .toList()));
    }

    /** A better medal has a larger star, so that it does not differ by colour alone. */
    private static Node star(Medal medal) {
        Node star = Icon.STAR.node(MedalBadge.toneOf(medal));
        star.setScaleX(
                switch (medal) {
                    case BRONZE -> 0.55;
                    case SILVER -> 0.75;
                    case GOLD -> 1;
                });
        star.setScaleY(star.getScaleX());
        return star;
    }

    private ToggleButton tile(Game<?, ?, ?> game, ViewRegistry views) {
        MiniGameDefinition entry = views.shownDefinition(game, look);
        double width = Math.min(Covers.WIDTH, Math.floor(shelfWidth / columns - gap() - 2 * TILE_PADDING));
        Tone tone = Tone.of(entry.venue());
        Label name =
                (columns < COMPACT_COLUMNS && !LargeText.on(look) ? Type.HEADING : Type.BODY).paragraph(entry.name());
        if (columns == MOST_COLUMNS) {
            name.setStyle("-fx-font-size: 16px");
        }
        // A name of one word is squeezed to fit, where wrapping would break the word.
        name.setWrapText(entry.name().contains(" "));
        HBox medals = new HBox();
        medals.setId("medals-" + entry.type());
        medals.setMinHeight(MEDAL_SIDE);
        medalRows.put(entry.type(), medals);
        VBox face = new VBox(
                Boxes.TIGHT,
                Covers.of(look, views.find(game).orElseThrow(), width),
                medals,
                Type.CAPTION.label(look.texts().name("station", entry.venue()), tone),
                Boxes.wide(name, width));
        ToggleButton tile = tone.on(Boxes.styled(new ToggleButton("", Boxes.wide(face, width)), "tile"));
        tile.setStyle("-fx-padding: " + TILE_PADDING);
        tile.setAlignment(Pos.TOP_CENTER);
        tile.setMaxHeight(Double.MAX_VALUE);
        tile.setId("game-" + entry.type());
        tile.setAccessibleText(entry.name());
        tile.focusTraversableProperty().bind(chosen.isEqualTo(game));
        return Segments.tied(look, tile, game, chosen);
    }

    private void steer(KeyEvent event) {
        int at = games.indexOf(chosen.get());
        int last = games.size() - 1;
        int next;
        if (look.bindings().is(event, KeyControl.LEFT)) {
            next = Math.floorMod(at - 1, games.size());
        } else if (look.bindings().is(event, KeyControl.RIGHT)) {
            next = Math.floorMod(at + 1, games.size());
        } else if (look.bindings().is(event, KeyControl.UP)) {
            next = at < columns ? at : at - columns;
        } else if (look.bindings().is(event, KeyControl.DOWN)) {
            next = at / columns == last / columns ? at : Math.min(at + columns, last);
        } else {
            return;
        }
        event.consume();
        tiles.get(next).setSelected(true);
        tiles.get(next).requestFocus();
    }
}
