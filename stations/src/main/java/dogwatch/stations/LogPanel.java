package dogwatch.stations;

import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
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
public final class LogPanel extends Panel {
    private static final double TIME_WIDTH = 52;
    private static final int LINES = 40;

    private final Narrator narrator;
    private final VBox lines = new VBox(Boxes.TIGHT);
    private int newestShown;

    public LogPanel(Look look) {
        super(look.withTextsOf(LogPanel.class).text("log"));
        narrator = new Narrator(look.texts());
        lines.setId("log");
        getChildren().add(Boxes.growing(new FollowingScrollPane(lines)));
    }

    /** Returns the entries that were not there before. */
    public List<ShipState.LogEntry> show(List<ShipState.LogEntry> log) {
        List<ShipState.LogEntry> fresh =
                log.stream().filter(entry -> entry.number() > newestShown).toList();
        for (ShipState.LogEntry entry : fresh) {
            Narrator.Line line = narrator.tell(entry.event());
            Label time = Boxes.wide(Type.SMALL_FIGURE.label(Texts.clock(ShipTime.seconds(entry.at()))), TIME_WIDTH);
            lines.getChildren()
                    .add(
                            0,
                            new HBox(
                                    Boxes.TIGHT,
                                    time,
                                    Type.NOTE.paragraph(
                                            line.words(),
                                            entry.event() instanceof ShipEvent.CrewSaid
                                                    ? Tone.MUTED
                                                    : Tones.of(line.news()))));
            newestShown = entry.number();
        }
        if (lines.getChildren().size() > LINES) {
            lines.getChildren().remove(LINES, lines.getChildren().size());
        }
        return fresh;
    }
}
