package dogwatch.styles.widgets;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;

/**
 * Shows its content at the UI scale. If the content does not fit, the view follows the focus, and the wheel and the
 * look keys move it. At 100%, most of the factory methods return the content unchanged.
 */
public final class ZoomPane extends Region {
    private static final double STEP_SHARE = 0.4;
    /** The view reaches an edge of the content when the pointer is within this fraction of the pane from it. */
    private static final double POINTER_MARGIN = 0.12;

    private static final double MARK_THICKNESS = 6;
    /** An overflow smaller than this is only a rounding error. */
    private static final double LEAST_SLACK = 2;

    private final Region content;
    private final double zoom;
    private final boolean reflows;
    private final Translate pan = new Translate();
    private final Rectangle clip = new Rectangle();
    private final Rectangle acrossMark = Boxes.styled(new Rectangle(), "lens-mark");
    private final Rectangle downMark = Boxes.styled(new Rectangle(), "lens-mark");
    private final ObservableValue<Node> focusOwner = sceneProperty().flatMap(Scene::focusOwnerProperty);

    private ZoomPane(Look look, Region content, boolean reflows) {
        this.content = content;
        this.reflows = reflows;
        zoom = look.zoom();
        content.getTransforms().addAll(pan, new Scale(zoom, zoom));
        getChildren().addAll(content, acrossMark, downMark);
        setClip(clip);
        setMinWidth(0);
        focusOwner.addListener((property, before, owner) -> {
            if (owner != null && content.isFocusWithin() && !owner.isPressed() && !(owner instanceof Pane)) {
                follow(owner);
            }
        });
        addEventHandler(
                ScrollEvent.SCROLL, event -> moveTo(pan.getX() + event.getDeltaX(), pan.getY() + event.getDeltaY()));
        if (!reflows) {
            addEventFilter(MouseEvent.MOUSE_MOVED, this::followPointer);
        }
    }

    /** Magnifies content that keeps its 100% layout. The view also follows the pointer. */
    public static Region magnifying(Look look, Region content) {
        return look.zoom() == 1 ? content : new ZoomPane(look, content, false);
    }

    /** Scales content that can reflow to a narrower width, so that the view only moves up and down. */
    public static Region reflowing(Look look, Region content) {
        return look.zoom() == 1 ? content : new ZoomPane(look, content, true);
    }

    /** Like {@link #reflowing}, but also scrolls at 100%, for content that may be too tall even then. */
    public static Region scrolling(Look look, Region content) {
        ZoomPane zoomPane = new ZoomPane(look, content, true);
        zoomPane.setPickOnBounds(false);
        zoomPane.setMinHeight(0);
        return zoomPane;
    }

    /** Scales a bar, wrapping it on to as many lines as it needs so that all of it is in view. */
    public static Region wrapping(Look look, HBox bar) {
        if (look.zoom() == 1) {
            return bar;
        }
        FlowPane lines = Boxes.styled(new FlowPane(Boxes.WIDE, Boxes.TIGHT), "wrapped-bar");
        lines.getChildren().setAll(List.copyOf(bar.getChildren()));
        return new ZoomPane(look, lines, true);
    }

    /** Brings a node into view, if it is inside a zoom pane. */
    public static void reveal(Node node) {
        for (Parent above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ZoomPane zoomPane) {
                zoomPane.follow(node);
            }
        }
    }

    /** Moves the view of every visible, enabled zoom pane under the root, in the direction of a look key. */
    public static void look(Node root, KeyControl way) {
        if (root instanceof ZoomPane zoomPane) {
            zoomPane.step(way);
        } else if (root instanceof Parent parent) {
            parent.getChildrenUnmodifiable().stream()
                    .filter(child -> child.isVisible() && !child.isDisabled())
                    .forEach(child -> look(child, way));
        }
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return reflows ? Orientation.HORIZONTAL : null;
    }

    @Override
    protected double computePrefHeight(double width) {
        return reflows ? zoom * content.prefHeight(width < 0 ? ScaledRoot.WIDTH / zoom : width / zoom) : 0;
    }

    @Override
    protected void layoutChildren() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        if (reflows) {
            double width = getWidth() / zoom;
            content.resize(width, Math.max(getHeight() / zoom, content.minHeight(width)));
        } else {
            content.resize(
                    Math.min(getWidth(), content.maxWidth(-1)),
                    Math.max(getHeight(), ScaledRoot.HEIGHT - Page.BAR_HEIGHT));
        }
        moveTo(pan.getX(), pan.getY());
    }

    private void step(KeyControl way) {
        double across = STEP_SHARE * getWidth();
        double down = STEP_SHARE * getHeight();
        switch (way) {
            case LOOK_UP -> moveTo(pan.getX(), pan.getY() + down);
            case LOOK_DOWN -> moveTo(pan.getX(), pan.getY() - down);
            case LOOK_LEFT -> moveTo(pan.getX() + across, pan.getY());
            case LOOK_RIGHT -> moveTo(pan.getX() - across, pan.getY());
            default -> {}
        }
    }

    private void follow(Node node) {
        if (getWidth() == 0) {
            return;
        }
        Bounds wanted = sceneToLocal(node.localToScene(node.getBoundsInLocal()));
        moveTo(
                pan.getX() + shift(wanted.getMinX(), wanted.getMaxX(), getWidth()),
                pan.getY() + shift(wanted.getMinY(), wanted.getMaxY(), getHeight()));
    }

    /** Returns the smallest move that shows a span, or that shows its start if it is too long. */
    private static double shift(double from, double to, double room) {
        return Math.max(Boxes.MARGIN - from, Math.min(0, room - Boxes.MARGIN - to));
    }

    private void followPointer(MouseEvent event) {
        moveTo(-slackAcross() * share(event.getX() / getWidth()), -slackDown() * share(event.getY() / getHeight()));
    }

    private static double share(double place) {
        return (place - POINTER_MARGIN) / (1 - 2 * POINTER_MARGIN);
    }

    private double slackAcross() {
        return Math.max(0, zoom * content.getWidth() - getWidth());
    }

    private double slackDown() {
        return Math.max(0, zoom * content.getHeight() - getHeight());
    }

    private void moveTo(double x, double y) {
        pan.setX(Math.rint(Numbers.clamp(x, -slackAcross(), 0)));
        pan.setY(Math.rint(Numbers.clamp(y, -slackDown(), 0)));
        double seenAcross = getWidth() / (getWidth() + slackAcross());
        double seenDown = getHeight() / (getHeight() + slackDown());
        mark(
                acrossMark,
                slackAcross(),
                new Rectangle2D(
                        -pan.getX() * seenAcross,
                        getHeight() - MARK_THICKNESS,
                        getWidth() * seenAcross,
                        MARK_THICKNESS));
        mark(
                downMark,
                slackDown(),
                new Rectangle2D(
                        getWidth() - MARK_THICKNESS, -pan.getY() * seenDown, MARK_THICKNESS, getHeight() * seenDown));
    }

    /** Places a mark that shows, like a scroll bar, that there is more content. */
    private static void mark(Rectangle mark, double slack, Rectangle2D place) {
        mark.setManaged(false);
        mark.setVisible(slack > LEAST_SLACK);
        mark.setX(place.getMinX());
        mark.setY(place.getMinY());
        mark.setWidth(place.getWidth());
        mark.setHeight(place.getHeight());
    }
}
