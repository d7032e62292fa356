package dogwatch.styles.widgets;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Layout helpers for rows and columns on the 8 px grid. */
public final class Boxes {
    public static final double TIGHT = 4;
    public static final double GAP = 8;
    public static final double WIDE = 16;
    public static final double MARGIN = 24;

    private Boxes() {}

    /** Creates a row with its children centred on one line. In large text it wraps when they do not fit. */
    public static HBox row(double gap, Node... children) {
        HBox row = new WrappingRow(gap, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** Creates columns that stand side by side. In large text, those that do not fit go under the others. */
    public static HBox columns(double gap, Node... children) {
        return new WrappingRow(gap, children);
    }

    /** Creates a row that wraps when there is too little room. */
    public static FlowPane flow(double gap, Node... children) {
        return new FlowPane(gap, GAP, children);
    }

    /** Creates a spacer that takes up the spare room in a row or a column. */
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

    /** Stops a row from shrinking the region below its preferred width. */
    public static <R extends Region> R unsqueezed(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static <N extends Node> N styled(N node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /** Shows or hides a node. A hidden node takes up no room in the layout. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }
}
