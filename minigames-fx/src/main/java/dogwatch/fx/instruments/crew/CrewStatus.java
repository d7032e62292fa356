package dogwatch.fx.instruments.crew;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.talk.SeatDisplay;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The side panel of a crew game: the player's part, how far the crew have come, their mistakes and who is playing. */
final class CrewStatus extends VBox {
    private static final double METER_HEIGHT = 12;
    private static final int MOST_SEGMENTS = 24;

    private final Look look;
    private List<?> shown = List.of();

    CrewStatus(Look look) {
        super(Boxes.GAP);
        this.look = look;
        Boxes.wide(this, BoardContext.STATUS_WIDTH);
    }

    void show(SeatDisplay display, List<String> partners) {
        List<?> next = List.of(display.role(), display.progress(), display.mistakes(), partners);
        if (next.equals(shown)) {
            return;
        }
        shown = next;
        getChildren()
                .setAll(
                        Type.HEADING.paragraph(look.text("talk.role", display.role())),
                        count("progress", display.progress(), Tone.GOOD),
                        count("mistakes", display.mistakes(), Tone.DANGER),
                        Type.BODY.paragraph(look.text("talk.crew", String.join(", ", partners))));
    }

    private Node count(String id, SeatDisplay.Count count, Tone tone) {
        Label figure = Boxes.unsqueezed(Type.FIGURE.label(look.text("talk.count", count.reached(), count.limit())));
        figure.setId(id);
        Meter meter = new Meter(Math.min(MOST_SEGMENTS, count.limit()), BoardContext.STATUS_WIDTH, METER_HEIGHT);
        return tone.on(new VBox(
                Boxes.TIGHT,
                Boxes.row(Boxes.GAP, Type.BODY.label(look.texts().get(count.name())), Boxes.spring(), figure),
                meter.showing((double) count.reached() / count.limit())));
    }
}
