package dogwatch.stations.gamemaster;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A row of the story's list: when the item comes, what it does, and what it waits for. */
final class AgendaCell extends ListCell<StorySchedule.Item> {
    private static final double WHEN_WIDTH = 96;

    private static final double FACE_SIDE = 44;

    private final Look look;
    private final ObservableValue<StoryWords> words;
    private final VBox face = Boxes.wide(new VBox(), FACE_SIDE);
    private final Label when = Type.NOTE.label("", Tone.TEXT);
    private final Label at = Boxes.styled(Type.NOTE.label(""), "fine-print");
    private final Label summary = Type.NOTE.paragraph("", Tone.TEXT);
    private final Label note = Boxes.styled(Type.NOTE.paragraph(""), "fine-print");
    private final HBox row;
    private StorySchedule.@Nullable Status shownStatus;
    private Optional<Portrait> shownFace = Optional.empty();

    AgendaCell(Look look, ObservableValue<StoryWords> words) {
        this.look = look;
        this.words = words;
        when.setGraphicTextGap(Boxes.GAP);
        VBox what = Boxes.growing(new VBox(summary, note));
        what.setPrefWidth(0);
        row = new HBox(Boxes.GAP, Boxes.wide(new VBox(when, at), WHEN_WIDTH), face, what);
        // The row wraps at the list's width, rather than making the list scroll sideways.
        setPrefWidth(0);
        words.addListener((property, before, after) -> refresh());
    }

    @Override
    protected void updateItem(StorySchedule.@Nullable Item item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(item == null ? null : row);
        refresh();
    }

    @Override
    protected double computePrefHeight(double width) {
        Insets edge = getInsets();
        return getItem() == null || width <= 0
                ? super.computePrefHeight(width)
                : row.prefHeight(width - edge.getLeft() - edge.getRight()) + edge.getTop() + edge.getBottom();
    }

    private void refresh() {
        StorySchedule.Item item = getItem();
        if (item == null) {
            return;
        }
        StoryWords now = words.getValue();
        Texts texts = now.texts();
        Long due = item.at();
        List<String> outcomes = now.outcomes(item.event());
        String first = outcomes.get(0);
        summary.setText(outcomes.size() == 1 ? first : texts.get("agenda.more", first, outcomes.size() - 1));
        boolean waits = item.status() == StorySchedule.Status.WAITING;
        note.setText(
                waits
                        ? texts.get(
                                "agenda.when",
                                item.when().stream()
                                        .map(now::of)
                                        .reduce((one, next) -> texts.get("needs.and", one, next))
                                        .orElse(""))
                        : "");
        Boxes.show(note, waits);
        when.setText(
                item.status() == StorySchedule.Status.DUE
                        ? texts.get(
                                "agenda.in",
                                Texts.clock(Math.max(
                                        0,
                                        ShipTime.secondsLeft(
                                                requireNonNull(due) - now.ship().now()))))
                        : texts.name("agenda.status", item.status()));
        at.setText(
                due == null ? "" : texts.get(waits ? "agenda.from" : "agenda.at", Texts.clock(ShipTime.seconds(due))));
        Boxes.show(at, due != null);
        showSign(item.status());
        showFace(now.speakerOf(item.event()).map(Speaker::portrait));
        setAccessibleText(String.join(" ", when.getText(), summary.getText(), note.getText()));
    }

    private void showFace(Optional<Portrait> who) {
        if (!who.equals(shownFace)) {
            shownFace = who;
            face.getChildren()
                    .setAll(who.map(portrait -> Portraits.of(look, portrait, FACE_SIDE)).stream()
                            .toList());
        }
    }

    private void showSign(StorySchedule.Status status) {
        if (status != shownStatus) {
            shownStatus = status;
            Tone tone = switch (status) {
                case DUE -> Tone.CAUTION;
                case WAITING -> Tone.INFO;
                case STANDBY -> Tone.VIOLET;
                case HAPPENED -> Tone.GOOD;
                case SKIPPED -> Tone.MUTED;
            };
            Icon icon = switch (status) {
                case DUE -> Icon.DIAMOND;
                case WAITING -> Icon.HALF;
                case STANDBY -> Icon.PAUSE;
                case HAPPENED -> Icon.TICK;
                case SKIPPED -> Icon.CROSS;
            };
            tone.on(when).setGraphic(icon.node());
        }
    }
}
