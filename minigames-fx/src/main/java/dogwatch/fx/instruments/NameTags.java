package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;

/** Name tags that follow their figures. A tag that would cover another is stacked above it. */
public final class NameTags {
    private static final String STYLE_CLASS = "name-tag";
    private static final double GAP = 2;

    /** One tag, and where it would be if no other tag were in the way. */
    public static final class Tag {
        private final Node node;
        private Vec home = Vec.ZERO;

        private Tag(Node node) {
            this.node = node;
        }

        public void follow(Vec place) {
            home = place;
        }
    }

    private final List<Tag> tags = new ArrayList<>();

    public Tag add(Node node) {
        node.getStyleClass().add(STYLE_CLASS);
        Tag tag = new Tag(node);
        tags.add(tag);
        return tag;
    }

    /** Positions the tags. Call it once a frame, after every tag has been told where its figure is. */
    public void arrange() {
        // Place the lowest first, by the last frame's positions, so that two level tags do not keep swapping.
        tags.sort(Comparator.comparingDouble(tag -> -tag.node.getTranslateY()));
        List<Bounds> taken = new ArrayList<>();
        for (Tag tag : tags) {
            if (tag.node.isVisible()) {
                Bounds own = tag.node.getLayoutBounds();
                Vec at = clearOf(taken, own, tag.home);
                FrameSprite.placed(tag.node, at);
                taken.add(moved(own, at));
            }
        }
    }

    private static Vec clearOf(List<Bounds> taken, Bounds own, Vec home) {
        Vec at = new Vec(Math.rint(home.x()), Math.rint(home.y()));
        while (true) {
            Optional<Bounds> covered =
                    taken.stream().filter(moved(own, at)::intersects).findFirst();
            if (covered.isEmpty()) {
                return at;
            }
            at = new Vec(at.x(), Math.floor(covered.get().getMinY() - GAP - own.getMaxY()));
        }
    }

    private static Bounds moved(Bounds own, Vec at) {
        return new BoundingBox(own.getMinX() + at.x(), own.getMinY() + at.y(), own.getWidth(), own.getHeight());
    }
}
