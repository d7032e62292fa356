package dogwatch.stations.watch;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The ship's log, newest line first. */
public final class LogPanel extends Panel {
    private static final double TIME_WIDTH = 52;
    private static final int LINES = 40;

    private static final double FACE_SIZE = 40;

    private final Look look;
    private final Texts texts;
    private final LogRows lines = new LogRows();

    /** The event behind each line, in the order of the lines. */
    private final List<ShipEvent> told = new ArrayList<>();

    private int newestShown;

    public LogPanel(Look look) {
        super(look.withTextsOf(LogPanel.class).text("log"));
        this.look = look;
        texts = look.texts();
        getChildren().add(Boxes.growing(lines.window()));
    }

    /** Updates the log, and returns the entries that are new. */
    public List<ShipState.LogEntry> show(List<ShipState.LogEntry> log) {
        List<ShipState.LogEntry> fresh =
                log.stream().filter(entry -> entry.number() > newestShown).toList();
        for (ShipState.LogEntry entry : fresh) {
            newestShown = entry.number();
            ShipEvent event = entry.event();
            if (event.backstage()) {
                continue;
            }
            for (int index = 0; index < told.size(); index++) {
                Optional<ShipEvent> whole = joined(told.get(index), entry.event());
                if (whole.isPresent()) {
                    event = whole.get();
                    forget(index);
                    break;
                }
            }
            told.add(0, event);
            addRow(entry.at(), event);
        }
        while (told.size() > LINES) {
            forget(LINES);
        }
        return fresh;
    }

    /** Drops the private lines of other stations, for when the player moves to this one. */
    void keepOnlyThoseFor(@Nullable Station station) {
        for (int index = told.size() - 1; index >= 0; index--) {
            if (!SpoilerFilter.heardAt(station, told.get(index))) {
                forget(index);
            }
        }
    }

    /** Merges repeated damage from one cause into one event, so that it does not flood the log. */
    private static Optional<ShipEvent> joined(ShipEvent earlier, ShipEvent later) {
        if (earlier instanceof ShipEvent.HealthChanged first
                && later instanceof ShipEvent.HealthChanged next
                && first.system() == next.system()
                && Objects.equals(first.cause(), next.cause())
                && first.to() < first.from()
                && next.to() < next.from()
                && Math.round(first.to()) == Math.round(next.from())) {
            return Optional.of(new ShipEvent.HealthChanged(next.system(), first.from(), next.to(), next.cause()));
        }
        return Optional.empty();
    }

    private void forget(int index) {
        told.remove(index);
        lines.getChildren().remove(index);
    }

    private void addRow(long at, ShipEvent event) {
        LogLines.Line line = LogLines.of(event);
        Label time = Boxes.wide(Type.SMALL_FIGURE.label(Texts.clock(ShipTime.seconds(at))), TIME_WIDTH);
        Tone tone = event instanceof ShipEvent.CrewSaid ? Tone.MUTED : ShipTones.of(line.news());
        if (event instanceof ShipEvent.Remarked remark) {
            StackPane face = Boxes.wide(new StackPane(CrewFaces.of(look, remark.station(), FACE_SIZE)), TIME_WIDTH);
            face.setAlignment(Pos.TOP_LEFT);
            Label words = Type.NOTE.paragraph(texts.get(line.words()), Tone.of(remark.station()));
            lines.addOnTop(face, Boxes.styled(words, "remark"));
        } else if (event instanceof ShipEvent.Said said && !said.heardAt(null)) {
            lines.addOnTop(
                    time,
                    Type.NOTE.paragraph(
                            texts.withBundleOf(LogPanel.class).get("log.private", line.words()), Tone.YELLOW));
        } else {
            lines.addOnTop(time, Type.NOTE.paragraph(texts.get(line.words()), tone));
        }
    }
}
