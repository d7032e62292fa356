package dogwatch.styles.widgets;

import dogwatch.sim.contract.Numbers;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A vertical scroll pane that keeps the focused control in view. */
public final class FollowingScrollPane extends ScrollPane {

    public FollowingScrollPane(Region content) {
        super(content);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setPrefViewportHeight(0);
        // The skin caches its viewport as a picture, which blurs in a scaled window.
        skinProperty()
                .addListener(
                        (property, before, skin) -> getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        ChangeListener<Node> follow = (property, before, owner) -> {
            // A mouse press does not scroll, or the button would move from under the pointer and lose the click.
            if (owner != null && content.isFocusWithin() && !owner.isPressed()) {
                reveal(content, content.sceneToLocal(owner.localToScene(owner.getBoundsInLocal())));
                if (getHeight() > 0
                        && LargeText.holds(
                                this)) { // The list has to move before the page can tell where the control has got to.
                    layout();
                    ZoomPane.reveal(owner);
                }
            }
        };
        sceneProperty().flatMap(Scene::focusOwnerProperty).addListener(follow);
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return LargeText.holds(this) ? Orientation.HORIZONTAL : null;
    }

    /** In large text the page scrolls instead, so the pane asks for the height of its content at the width it has. */
    @Override
    protected double computePrefHeight(double width) {
        return width > 0 && getPrefViewportHeight() == 0 && LargeText.holds(this)
                ? getContent().prefHeight(width - Boxes.WIDE) + Boxes.TIGHT
                : super.computePrefHeight(width);
    }

    private void reveal(Region content, Bounds wanted) {
        double window = getViewportBounds().getHeight();
        double slack = content.getHeight() - window;
        if (slack > 0) {
            double top = Numbers.clamp(getVvalue() * slack, wanted.getMaxY() + Boxes.WIDE - window, wanted.getMinY());
            setVvalue(Numbers.clamp(top / slack, 0, 1));
        }
    }
}
