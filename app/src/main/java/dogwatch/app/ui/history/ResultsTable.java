package dogwatch.app.ui.history;

import dogwatch.app.store.StoredResult;
import dogwatch.app.ui.window.DateText;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.Covers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Columns;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;

/** The table of results on the history screen. Each column sorts by its value, not by its text. */
final class ResultsTable extends TableView<StoredResult> {

    private static final double NARROW = 104;
    private static final double MIDDLING = 132;
    private static final double BROAD = 230;
    private static final double BROADEST = 264;
    private static final double THUMBNAIL = 56;

    /** A game's name and view. The view is empty if the game's plug-in has been removed. */
    private record Title(String name, Optional<? extends GameView<?, ?>> view) implements Comparable<Title> {
        @Override
        public int compareTo(Title other) {
            return name.compareToIgnoreCase(other.name);
        }
    }

    private final Look look;

    ResultsTable(Look look, GameRegistry games, ViewRegistry views) {
        this.look = look;
        setId("results");
        setAccessibleText(look.text("history"));
        setPlaceholder(Type.LEAD.label(look.text("history.empty"), Tone.MUTED));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("history.when", BROAD, StoredResult::completedAt, when -> Type.NOTE.label(DateText.of(when)));
        column(
                "history.game",
                BROADEST,
                row -> games.find(row.minigameType())
                        .map(game -> new Title(views.shownDefinition(game, look).name(), views.find(game)))
                        .orElse(new Title(row.minigameType(), Optional.empty())),
                this::title);
        column(
                "history.task",
                BROADEST,
                row -> Objects.requireNonNullElse(
                        row.taskTitle(), look.text(row.offWatch() ? "history.source.deck" : "practice")),
                Type.BODY::label);
        column(
                "history.who",
                NARROW,
                row -> Optional.ofNullable(row.playedBy())
                        .filter(name -> !name.isEmpty())
                        .orElse(look.text("player")),
                Type.BODY::label);
        column("history.difficulty", MIDDLING, StoredResult::difficulty, level -> new DifficultyPips(look, level));
        column("history.outcome", MIDDLING, row -> row.result().outcome(), this::outcome);
        column("history.score", NARROW, row -> row.result().score(), score -> Type.FIGURE.label(score.toString()));
        column(
                "history.time",
                NARROW,
                row -> row.result().timeTaken(),
                seconds -> Type.FIGURE.label(look.text("history.seconds", seconds)));
        Columns.stackInLargeText(look, this);
    }

    private Node title(Title title) {
        HBox row = Boxes.row(Boxes.GAP, Type.BODY.label(title.name()));
        title.view().ifPresent(view -> row.getChildren().add(0, Covers.of(look, view, THUMBNAIL)));
        return row;
    }

    private Node outcome(Outcome outcome) {
        Tone tone = Tone.of(outcome);
        return Boxes.row(
                Boxes.GAP,
                Icon.of(outcome).node(tone),
                Type.BODY.label(look.texts().name("outcome", outcome), tone));
    }

    private <T> void column(String titleKey, double width, Function<StoredResult, T> value, Function<T, Node> drawn) {
        Columns.add(this, look.text(titleKey), width, value, drawn);
    }
}
