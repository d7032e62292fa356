package dogwatch.stations.campaign;

import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.StatusLine;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A column of status lines, each behind its icon. */
public final class StatusLines extends VBox {
    private static final double ICON_WIDTH = 22;
    private static final double ICON_HEIGHT = 18;
    private static final double ICON_SCALE = 0.8;
    private static final double BULLET_SCALE = 0.5;

    private List<StatusLine> shown = List.of();

    public StatusLines() {
        super(Boxes.GAP);
        getStyleClass().add("status-lines");
    }

    public StatusLines showing(List<StatusLine> lines) {
        if (!lines.equals(shown)) {
            shown = List.copyOf(lines);
            getChildren().setAll(lines.stream().map(StatusLines::row).toList());
        }
        return this;
    }

    private static Node row(StatusLine line) {
        Node icon = switch (line.level()) {
            case DANGER -> Icon.STOP.node(Tone.DANGER);
            case WARNING -> Icon.WARNING.node(Tone.CAUTION);
            case VOTE -> Icon.HALF.node(Tone.VIOLET);
            case STORY -> Icon.STAR.node(Tone.YELLOW);
            case GOOD -> Icon.TICK.node(Tone.GOOD);
            case PLAIN -> Icon.DIAMOND.node(Tone.MUTED);
        };
        double scale = line.level() == StatusLine.Level.PLAIN ? BULLET_SCALE : ICON_SCALE;
        icon.setScaleX(scale);
        icon.setScaleY(scale);
        StackPane mark = Boxes.wide(new StackPane(icon), ICON_WIDTH);
        mark.setMinHeight(ICON_HEIGHT);
        mark.setMaxHeight(ICON_HEIGHT);
        Tone tone = switch (line.level()) {
            case DANGER -> Tone.DANGER;
            case WARNING -> Tone.CAUTION;
            case VOTE -> Tone.VIOLET;
            case STORY, GOOD, PLAIN -> Tone.TEXT;
        };
        return new HBox(Boxes.GAP, mark, Boxes.growing(Type.BODY.paragraph(line.text(), tone)));
    }
}
