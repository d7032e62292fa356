package dogwatch.stations;

import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The ship's log, newest line first. */
final class LogPanel extends Panel {
    private static final double TIME_WIDTH = 48;
    private static final int LINES = 40;

    private final Narrator narrator;
    private final VBox lines = new VBox(Boxes.GAP);
    private int newestShown;

    LogPanel(Look look, Narrator narrator) {
        super(look.text("log"));
        this.narrator = narrator;
        lines.setId("log");
        getChildren().add(Boxes.growing(new FollowingScrollPane(lines)));
    }

    /** Returns the entries that were not there before. */
    List<ShipState.LogEntry> show(List<ShipState.LogEntry> log) {
        List<ShipState.LogEntry> fresh =
                log.stream().filter(entry -> entry.number() > newestShown).toList();
        for (ShipState.LogEntry entry : fresh) {
            Narrator.Line line = narrator.tell(entry.event());
            Label time = Boxes.wide(Type.SMALL_FIGURE.label(Texts.clock(ShipTime.seconds(entry.at()))), TIME_WIDTH);
            lines.getChildren()
                    .add(0, new HBox(Boxes.TIGHT, time, Type.NOTE.paragraph(line.words(), Tones.of(line.news()))));
            newestShown = entry.number();
        }
        if (lines.getChildren().size() > LINES) {
            lines.getChildren().remove(LINES, lines.getChildren().size());
        }
        return fresh;
    }
}
