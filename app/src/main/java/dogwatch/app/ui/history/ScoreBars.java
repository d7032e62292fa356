package dogwatch.app.ui.history;

import dogwatch.app.store.StoredResult;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A bar chart that compares one result with others for the same game, oldest first. */
final class ScoreBars extends VBox {
    private static final int MOST_BARS = 12;
    private static final double BAR_WIDTH = 18;
    private static final double TALLEST = 64;
    private static final double SHORTEST = 3;
    private static final double OTHERS_OPACITY = 0.45;

    /** The run is the list that {@link #around} returns. */
    ScoreBars(Look look, StoredResult chosen, List<StoredResult> run) {
        super(Boxes.TIGHT);
        setId("score-bars");
        int best = run.stream().mapToInt(each -> each.result().score()).max().orElse(0);
        HBox bars = new HBox(Boxes.TIGHT);
        for (StoredResult each : run) {
            Rectangle bar = new Rectangle(
                    BAR_WIDTH, Math.max(SHORTEST, TALLEST * each.result().score() / Math.max(1, best)));
            bar.setFill(look.color(Tone.of(each.result().outcome()), each.equals(chosen) ? 1 : OTHERS_OPACITY));
            Node mark = Icon.DIAMOND.node(Tone.TEXT);
            mark.setVisible(each.equals(chosen));
            VBox column = Boxes.wide(new VBox(Boxes.TIGHT, bar, mark), BAR_WIDTH);
            column.setAlignment(Pos.BOTTOM_CENTER);
            bars.getChildren().add(column);
        }
        getChildren().addAll(bars, Type.NOTE.paragraph(look.text("history.run", run.size(), best)));
    }

    /** Returns the latest results for the chosen result's game, going further back if needed to include it. */
    static List<StoredResult> around(StoredResult chosen, List<StoredResult> listed) {
        List<StoredResult> alike = listed.stream()
                .filter(each -> each.minigameType().equals(chosen.minigameType()))
                .sorted(Comparator.comparing(StoredResult::completedAt))
                .toList();
        int first = Math.max(0, Math.min(alike.indexOf(chosen), alike.size() - MOST_BARS));
        return alike.subList(first, Math.min(alike.size(), first + MOST_BARS));
    }
}
