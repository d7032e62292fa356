package dogwatch.stations.watch;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.kit.TonedText;
import dogwatch.viewmodels.watch.BannerText;
import dogwatch.viewmodels.watch.LogText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
        super(look.withTextsOf(BannerText.class).text("log"));
        this.look = look;
        texts = look.texts().withBundleOf(LogText.class);
        getChildren().add(Boxes.growing(lines.window()));
    }

    /** Updates the log, and returns the entries that are new. */
    public List<ShipState.LogEntry> show(List<ShipState.LogEntry> log) {
        return show(log, event -> false);
    }

    /** Updates the log without a line for the events that pass the test. They are still among the entries that it returns. */
    List<ShipState.LogEntry> show(List<ShipState.LogEntry> log, Predicate<ShipEvent> leftOut) {
        List<ShipState.LogEntry> fresh =
                log.stream().filter(entry -> entry.number() > newestShown).toList();
        for (ShipState.LogEntry entry : fresh) {
            newestShown = entry.number();
            ShipEvent event = entry.event();
            if (event.backstage() || leftOut.test(event)) {
                continue;
            }
            for (int index = 0; index < told.size(); index++) {
                Optional<ShipEvent> whole = LogText.joined(told.get(index), entry.event());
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

    private void forget(int index) {
        told.remove(index);
        lines.getChildren().remove(index);
    }

    private void addRow(long at, ShipEvent event) {
        TonedText line = LogText.of(event, texts);
        Label words = Type.NOTE.paragraph(line.text(), line.tone());
        if (event instanceof ShipEvent.Remarked remark) {
            StackPane face = Boxes.wide(new StackPane(CrewFaces.of(look, remark.station(), FACE_SIZE)), TIME_WIDTH);
            face.setAlignment(Pos.TOP_LEFT);
            lines.addOnTop(face, Boxes.styled(words, "remark"));
        } else {
            lines.addOnTop(Boxes.wide(Type.SMALL_FIGURE.label(Texts.clock(ShipTime.seconds(at))), TIME_WIDTH), words);
        }
    }
}
