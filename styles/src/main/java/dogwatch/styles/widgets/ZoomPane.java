package dogwatch.styles.widgets;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import org.jspecify.annotations.Nullable;

/**
 * Lays its content out in the width that is left at the UI scale, and shows it at that scale. Content that is too tall
 * scrolls, after the focus or by the wheel, the bar and the scroll keys. At 100%, most of the factory methods return the
 * content unchanged.
 */
public final class ZoomPane extends Region {
    private static final double STEP_SHARE = 0.6;
    private static final double THUMB_WIDTH = 6;
    /** An overflow smaller than this is only a rounding error. */
    private static final double LEAST_SLACK = 2;

    private final Region content;
    private final double zoom;
    /** Whether the content gets the height that it prefers. Otherwise it is squeezed to its least before it scrolls. */
    private final boolean roomy;

    private final Translate scroll = new Translate();
    private final Rectangle clip = new Rectangle();
    private final Rectangle thumb = Boxes.styled(new Rectangle(), "scroll-thumb");
    private final ObservableValue<Node> focusOwner = sceneProperty().flatMap(Scene::focusOwnerProperty);
    private double grabbedAt;
    /** A node to bring into view once it has been laid out. */
    private @Nullable Node awaited;

    private ZoomPane(double zoom, Region content, boolean roomy) {
        this.content = content;
        this.zoom = zoom;
        this.roomy = roomy;
        content.getTransforms().addAll(scroll, new Scale(zoom, zoom));
        getChildren().addAll(content, thumb);
        setClip(clip);
        setMinWidth(0);
        if (zoom > 1) {
            LargeText.beginAt(this);
        }
        focusOwner.addListener((property, before, owner) -> {
            // A screen opens at the start of its text and not at the button under it, but a list opens at its choice.
            boolean opening = getWidth() == 0 && !(owner instanceof ToggleButton);
            if (owner != null
                    && content.isFocusWithin()
                    && !owner.isPressed()
                    && !(owner instanceof Pane)
                    && !opening) {
                follow(owner);
            }
        });
        addEventHandler(ScrollEvent.SCROLL, event -> {
            if (moveTo(scroll.getY() + event.getDeltaY())) {
                event.consume();
            }
        });
        thumb.setManaged(false);
        thumb.setOnMousePressed(event -> grabbedAt = event.getY() - thumb.getY());
        thumb.setOnMouseDragged(event -> moveTo((grabbedAt - event.getY()) / shareInView()));
    }

    /** Scales content that fits itself to the height as well as it can, such as a prompt or a list with its own bar. */
    public static Region reflowing(Look look, Region content) {
        return look.zoom() == 1 ? content : new ZoomPane(look.zoom(), content, false);
    }

    /** Scales the body of a screen, whose columns go under each other and so make it as tall as it needs to be. */
    public static Region page(Look look, Region content) {
        return look.zoom() == 1 ? content : shrinkable(new ZoomPane(look.zoom(), content, true));
    }

    /** Creates a part that scrolls by itself, inside content that has been scaled already. */
    public static Region part(Region content) {
        ZoomPane part = shrinkable(new ZoomPane(1, content, true));
        part.setPrefHeight(0);
        return part;
    }

    /** Like {@link #reflowing}, but also scrolls at 100%, for content that may be too tall even then. */
    public static Region scrolling(Look look, Region content) {
        ZoomPane zoomPane = shrinkable(new ZoomPane(look.zoom(), content, false));
        zoomPane.setPickOnBounds(false);
        return zoomPane;
    }

    /** Scales a strip along the top of a screen. The strip itself is left as it is, so it can be used again. */
    public static Node strip(Look look, Node strip) {
        return look.zoom() == 1 ? strip : reflowing(look, new StackPane(strip));
    }

    /** Scales a bar, wrapping it on to as many lines as it needs so that all of it is in view. */
    public static Region wrapping(Look look, HBox bar) {
        if (look.zoom() == 1) {
            return bar;
        }
        FlowPane lines = Boxes.styled(new FlowPane(Boxes.WIDE, Boxes.TIGHT), "wrapped-bar", "small-keys");
        lines.getChildren().setAll(List.copyOf(bar.getChildren()));
        return reflowing(look, lines);
    }

    private static ZoomPane shrinkable(ZoomPane zoomPane) {
        zoomPane.setMinHeight(0);
        return zoomPane;
    }

    /** Brings a node into view, if it is inside a zoom pane. */
    public static void reveal(Node node) {
        for (Parent above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ZoomPane zoomPane) {
                zoomPane.follow(node);
            }
        }
    }

    /**
     * Answers an arrow key in large text. The control that it works comes back into view, and a text that is being
     * read scrolls with its page.
     */
    public static void followArrow(Scene scene, KeyControl arrow) {
        Node owner = scene.getFocusOwner();
        if (!(owner instanceof Control) || !LargeText.holds(owner.getParent())) {
            return;
        }
        if (!(owner instanceof ScrollPane)) {
            reveal(owner);
        } else if (arrow == KeyControl.UP || arrow == KeyControl.DOWN) {
            look(scene.getRoot(), arrow == KeyControl.UP ? KeyControl.LOOK_UP : KeyControl.LOOK_DOWN);
        }
    }

    /** Scrolls the foremost pane under the root that can move the way of a scroll key. Returns whether one did. */
    public static boolean look(Node root, KeyControl way) {
        if (root instanceof Parent parent) {
            List<Node> children = parent.getChildrenUnmodifiable();
            for (int index = children.size() - 1; index >= 0; index--) {
                Node child = children.get(index);
                if (child.isVisible() && !child.isDisabled() && look(child, way)) {
                    return true;
                }
            }
        }
        return root instanceof ZoomPane zoomPane && zoomPane.step(way);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return zoom * content.prefHeight(width < 0 ? ScaledRoot.WIDTH / zoom : width / zoom);
    }

    @Override
    protected void layoutChildren() {
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        double width = getWidth() / zoom;
        content.resize(
                width, Math.max(getHeight() / zoom, roomy ? content.prefHeight(width) : content.minHeight(width)));
        moveTo(scroll.getY());
        Node wanted = awaited;
        awaited = null;
        if (wanted != null && wanted.getScene() != null) {
            content.layout();
            scrollTo(wanted);
        }
    }

    private boolean step(KeyControl way) {
        // In a text field, Home and End move the caret.
        boolean typing = focusOwner.getValue() instanceof TextInputControl;
        return switch (way) {
            case LOOK_UP -> moveTo(scroll.getY() + STEP_SHARE * getHeight());
            case LOOK_DOWN -> moveTo(scroll.getY() - STEP_SHARE * getHeight());
            case LOOK_LEFT -> !typing && moveTo(0);
            case LOOK_RIGHT -> !typing && moveTo(-slack());
            default -> false;
        };
    }

    private void follow(Node node) {
        if (getWidth() > 0) {
            scrollTo(node);
        }
        if (isNeedsLayout() && LargeText.holds(content)) {
            awaited = node;
        }
    }

    /** Makes the smallest move that shows the node, or that shows its top if it is too tall. */
    private void scrollTo(Node node) {
        Bounds wanted = sceneToLocal(node.localToScene(node.getBoundsInLocal()));
        double margin = Numbers.clamp((getHeight() - wanted.getHeight()) / 2, 0, Boxes.MARGIN);
        moveTo(scroll.getY()
                + Math.max(margin - wanted.getMinY(), Math.min(0, getHeight() - margin - wanted.getMaxY())));
    }

    private double slack() {
        return Math.max(0, zoom * content.getHeight() - getHeight());
    }

    private double shareInView() {
        return getHeight() / (getHeight() + slack());
    }

    /** Returns whether the view moved. */
    private boolean moveTo(double y) {
        double before = scroll.getY();
        scroll.setY(Math.rint(Numbers.clamp(y, -slack(), 0)));
        thumb.setVisible(slack() > LEAST_SLACK);
        thumb.setWidth(THUMB_WIDTH * zoom);
        thumb.setHeight(getHeight() * shareInView());
        thumb.setX(getWidth() - thumb.getWidth());
        thumb.setY(-scroll.getY() * shareInView());
        return Math.abs(scroll.getY() - before) > LEAST_SLACK;
    }
}
