package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.contract.Numbers;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Where things lie on the map. */
final class ChartLayout {
    static final double WIDTH = CampaignStyle.MAIN_WIDTH;
    static final double HEIGHT = CampaignStyle.MAIN_HEIGHT;

    private static final double START = 168;
    private static final double MILE = 74;

    /** The days astern of the sector's start are drawn closer together, so that the pursuer stays on the map. */
    private static final double MILE_ASTERN = 16;

    private static final double NEAREST_THE_EDGE = 50;
    private static final double TOP = 62;
    private static final double SPAN = 446;

    private ChartLayout() {}

    /** In large text the miles are closer together, and the words keep their size. */
    static double xOf(Look look, int mile) {
        double width = CampaignStyle.mainWidth(look);
        double usual = START + mile * (mile < 0 ? MILE_ASTERN : MILE);
        return Numbers.clamp(Math.rint(usual * width / WIDTH), NEAREST_THE_EDGE, width - Boxes.GAP);
    }

    static Point2D of(Look look, Stop stop) {
        return new Point2D(xOf(look, stop.mile()), TOP + stop.across() * SPAN);
    }

    /** Returns a pane that keeps its content centred on a point, whatever its size. */
    static StackPane centred(Node content, Point2D at) {
        StackPane holder = new StackPane(new Group(content));
        holder.setMinSize(0, 0);
        holder.setMaxSize(0, 0);
        holder.setPickOnBounds(false);
        return placed(holder, at);
    }

    static <N extends Node> N placed(N node, Point2D at) {
        node.setLayoutX(at.getX());
        node.setLayoutY(at.getY());
        return node;
    }

    static Art art(String name) {
        return Art.of(ChartLayout.class, name);
    }
}
