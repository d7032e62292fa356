package dogwatch.stations.watch;

import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The rows of the log. Each new row moves all the others, so those out of view are made cheap to draw. */
final class LogRows extends VBox {
    private final ScrollPane window = new FollowingScrollPane(this);

    LogRows() {
        super(Boxes.TIGHT);
        setId("log");
        window.setId("log-window");
        window.vvalueProperty().addListener(scrolled -> hideTheUnseen());
        window.viewportBoundsProperty().addListener(resized -> hideTheUnseen());
    }

    ScrollPane window() {
        return window;
    }

    void addOnTop(Node margin, Label words) {
        getChildren().add(0, new Row(margin, words));
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        hideTheUnseen();
    }

    /**
     * Makes rows out of view transparent, as the renderer would trace their text before clipping it. They stay visible
     * for screen readers.
     */
    private void hideTheUnseen() {
        double room = window.getViewportBounds().getHeight();
        double top = window.getVvalue() * Math.max(0, getHeight() - room);
        for (Node row : getChildren()) {
            double foot = row.getLayoutY() + row.getLayoutBounds().getHeight();
            row.setOpacity(foot > top && row.getLayoutY() < top + room ? 1 : 0);
        }
    }

    /** A row that caches its height, so that adding a row does not re-wrap the text of all the others. */
    private static final class Row extends HBox {
        private double measuredWidth = Double.NaN;
        private double measuredHeight;

        Row(Node margin, Label words) {
            super(Boxes.TIGHT, margin, words);
            setMinHeight(USE_PREF_SIZE);
        }

        @Override
        protected double computePrefHeight(double width) {
            if (width != measuredWidth) {
                measuredHeight = super.computePrefHeight(width);
                measuredWidth = width;
            }
            return measuredHeight;
        }

        @Override
        public void requestLayout() {
            measuredWidth = Double.NaN;
            super.requestLayout();
        }
    }
}
