package dogwatch.stations.kit;

import dogwatch.styles.Look;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** The marks on a scale that show the limits set by open orders. */
public final class OrderLimitMarks extends Group {
    /**
     * Where the marks go on the scale.
     *
     * @param most the value at the full end
     * @param line the mark's line, relative to its point on the scale, as is the tag that shows its value
     */
    public record Layout(Point2D empty, Point2D full, double most, Rectangle2D line, Rectangle2D tag) {}

    private record Mark(Group node, Rectangle line, OrderTag tag) {}

    private static final double TAG_GAP = 2;

    private final Look look;
    private final Layout layout;
    private final List<Mark> marks = new ArrayList<>();

    public OrderLimitMarks(Look look, Layout layout) {
        this.look = look;
        this.layout = layout;
        setMouseTransparent(true);
    }

    public void show(List<OrderLimit> targets) {
        while (marks.size() < targets.size()) {
            Rectangle line = Shapes.box(layout.line(), look.color(OrderTag.OPEN));
            OrderTag tag = new OrderTag(layout.tag());
            Group node = new Group(line, tag);
            marks.add(new Mark(node, line, tag));
            getChildren().add(node);
        }
        for (int i = 0; i < marks.size(); i++) {
            marks.get(i).node().setVisible(i < targets.size());
            if (i < targets.size()) {
                place(marks.get(i), targets.get(i));
            }
        }
        keepTagsApart(targets.size());
    }

    /** Moves the two tags of a narrow range apart, so that they do not cover each other. */
    private void keepTagsApart(int shown) {
        marks.forEach(mark -> mark.tag().setTranslateY(0));
        if (shown == 2) {
            Mark floor = marks.get(0);
            Mark ceiling = marks.get(1);
            double apart = floor.node().getTranslateY() - ceiling.node().getTranslateY();
            double shift = Math.ceil(Math.max(0, layout.tag().getHeight() + TAG_GAP - Math.abs(apart)) / 2);
            floor.tag().setTranslateY(Math.copySign(shift, apart));
            ceiling.tag().setTranslateY(-Math.copySign(shift, apart));
        }
    }

    private void place(Mark mark, OrderLimit orderLimit) {
        Point2D at = layout.empty().interpolate(layout.full(), orderLimit.value() / layout.most());
        mark.node().setTranslateX(at.getX());
        mark.node().setTranslateY(at.getY());
        mark.line().setFill(look.color(OrderTag.tone(orderLimit.met())));
        OrderTag.Sign sign = orderLimit.floor() ? OrderTag.Sign.AT_LEAST : OrderTag.Sign.AT_MOST;
        mark.tag().show(Long.toString(Math.round(orderLimit.value())), sign, orderLimit.met());
    }
}
