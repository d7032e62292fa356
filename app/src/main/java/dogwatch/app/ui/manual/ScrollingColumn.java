package dogwatch.app.ui.manual;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** A column that scrolls up and down. Unlike a scroll pane it never takes the focus, which stays under the manual. */
final class ScrollingColumn extends Region {

    static final double BAR_WIDTH = 16;
    static final double LINE_STEP = 64;

    private static final double PAGE_SHARE = 0.85;

    private final ScrollBar bar = new ScrollBar();
    private final Rectangle clip = new Rectangle();

    private Region content = new Region();

    /** What to do once new content has been laid out, since nothing in it has a position until then. */
    private Runnable afterLayout = () -> {};

    ScrollingColumn(double width) {
        Boxes.wide(this, width);
        setMinHeight(0);
        setPrefHeight(0);
        setClip(clip);
        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(LINE_STEP);
        bar.valueProperty().subscribe(top -> content.setTranslateY(-Math.rint(top.doubleValue())));
        addEventHandler(ScrollEvent.SCROLL, event -> {
            scrollBy(-event.getDeltaY());
            event.consume();
        });
    }

    void show(Region next, Runnable onceLaidOut) {
        content = next;
        content.setTranslateY(-Math.rint(top()));
        afterLayout = onceLaidOut;
        getChildren().setAll(content, bar);
    }

    double top() {
        return bar.getValue();
    }

    double pageStep() {
        return getHeight() * PAGE_SHARE;
    }

    void scrollBy(double distance) {
        scrollTo(top() + distance);
    }

    void scrollTo(double top) {
        bar.setValue(Numbers.clamp(top, 0, bar.getMax()));
    }

    /** Returns where a node inside the content is, counted from the content's top. */
    Bounds boundsOf(Node node) {
        return content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
    }

    boolean inView(Node node) {
        Bounds bounds = boundsOf(node);
        return bounds.getMaxY() > top() && bounds.getMinY() < top() + getHeight();
    }

    /** Scrolls as little as it can to show a node with a line's room around it. */
    void reveal(Node node) {
        Bounds bounds = boundsOf(node);
        scrollTo(Math.min(bounds.getMinY() - LINE_STEP, Math.max(top(), bounds.getMaxY() + LINE_STEP - getHeight())));
    }

    @Override
    protected void layoutChildren() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        double width = getWidth() - BAR_WIDTH;
        content.resize(width, content.prefHeight(width));
        content.layout();
        double slack = Math.max(0, content.getHeight() - getHeight());
        bar.setMax(slack);
        bar.setVisible(slack > 0);
        bar.setVisibleAmount(slack * getHeight() / Math.max(1, content.getHeight()));
        bar.setBlockIncrement(pageStep());
        bar.resizeRelocate(width, 0, BAR_WIDTH, getHeight());
        Runnable waiting = afterLayout;
        afterLayout = () -> {};
        waiting.run();
    }
}
