package dogwatch.styles.widgets;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Rows and columns on the 8 px grid. */
public final class Boxes {
    public static final double TIGHT = 4;
    public static final double GAP = 8;
    public static final double WIDE = 16;
    public static final double MARGIN = 24;

    private Boxes() {}

    public static HBox row(double gap, Node... children) {
        HBox row = new HBox(gap, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** A row that goes on in another line where there is too little room. */
    public static FlowPane flow(double gap, Node... children) {
        return new FlowPane(gap, GAP, children);
    }

    /** Takes up the slack in a row or a column. */
    public static Region spring() {
        return growing(new Region());
    }

    public static <R extends Region> R growing(R region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        VBox.setVgrow(region, Priority.ALWAYS);
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }

    public static <R extends Region> R wide(R region, double width) {
        region.setMinWidth(width);
        region.setPrefWidth(width);
        region.setMaxWidth(width);
        return region;
    }

    /** Keeps a row from squeezing it. */
    public static <R extends Region> R unsqueezed(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** A hidden node also gives up its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
