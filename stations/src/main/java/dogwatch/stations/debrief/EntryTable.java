package dogwatch.stations.debrief;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.Task;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Columns;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.debrief.Debrief;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TableView;

/** The table of a finished watch's tasks. */
final class EntryTable extends TableView<Debrief.Entry> {
    private static final double NARROW = 72;
    private static final double MIDDLING = 120;
    private static final double BROAD = 270;

    EntryTable(Look look) {
        setId("debrief-tasks");
        setAccessibleText(look.text("debrief.tasks"));
        setPlaceholder(Type.NOTE.label(look.text("debrief.nobody")));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        setPrefHeight(LargeText.on(look) ? LargeText.LIST_HEIGHT : 0);
        if (LargeText.on(look)) {
            setMinWidth(BROAD + 2 * (MIDDLING + NARROW));
        }
        Columns.add(
                this,
                look.text("debrief.column.at"),
                NARROW,
                Debrief.Entry::endedAt,
                at -> Type.SMALL_FIGURE.label(Texts.clock(ShipTime.seconds(at))));
        Columns.add(
                this,
                look.text("debrief.column.task"),
                BROAD,
                entry -> look.texts().get(entry.task().plan().title()),
                title -> Type.NOTE.label(title, Tone.TEXT));
        Columns.add(
                this,
                look.text("debrief.column.who"),
                MIDDLING,
                entry -> who(entry.credit(), look.texts()),
                Type.NOTE::label);
        Columns.add(
                this,
                look.text("debrief.column.result"),
                MIDDLING,
                entry -> Result.of(entry, look.texts()),
                Result::drawn);
        Columns.add(
                this,
                look.text("debrief.column.points"),
                NARROW,
                entry -> entry.credit().points(),
                points -> Type.SMALL_FIGURE.label(points.toString(), Tone.TEXT));
    }

    /** Names one or two players. More than that would not fit, and the crew list has them all. */
    private static String who(Task.Credit credit, Texts texts) {
        List<String> players = credit.everyone();
        return players.size() > 2
                ? texts.get("debrief.and_others", credit.to(), players.size() - 1)
                : String.join(", ", players);
    }

    private record Result(Outcome outcome, String words) implements Comparable<Result> {
        static Result of(Debrief.Entry entry, Texts texts) {
            return new Result(
                    entry.outcome(),
                    entry.game().isPresent()
                            ? texts.name("outcome", entry.outcome())
                            : texts.name("debrief.result", entry.task().status()));
        }

        Node drawn() {
            return Boxes.row(
                    Boxes.GAP, Icon.of(outcome).node(Tone.of(outcome)), Type.NOTE.label(words, Tone.of(outcome)));
        }

        @Override
        public int compareTo(Result other) {
            return Comparator.comparing(Result::outcome)
                    .thenComparing(Result::words)
                    .compare(this, other);
        }
    }
}
