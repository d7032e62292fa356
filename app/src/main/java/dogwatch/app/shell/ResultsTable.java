package dogwatch.app.shell;

import dogwatch.app.store.StoredResult;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Columns;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableView;

/** The columns of the history. Each sorts by its value, not by its words. */
final class ResultsTable extends TableView<StoredResult> {

    private static final double NARROW = 104;
    private static final double MIDDLING = 132;
    private static final double BROAD = 190;
    private static final double BROADEST = 230;

    private final Look look;

    ResultsTable(Look look, GameRegistry games, ViewRegistry views) {
        this.look = look;
        setId("results");
        setAccessibleText(look.text("history"));
        DateTimeFormatter dates = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                .withZone(ZoneId.systemDefault());
        setPlaceholder(Type.LEAD.label(look.text("history.empty"), Tone.MUTED));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        column("history.when", BROADEST, StoredResult::completedAt, when -> Type.NOTE.label(dates.format(when)));
        column(
                "history.game",
                BROAD,
                row -> games.find(row.minigameType())
                        .map(game -> views.shownDefinition(game, look).name())
                        .orElse(row.minigameType()),
                Type.BODY::label);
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
