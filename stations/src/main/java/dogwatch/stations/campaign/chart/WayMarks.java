package dogwatch.stations.campaign.chart;

import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Lane;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import java.util.Objects;
import java.util.Random;
import java.util.function.DoubleConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Line;

/** Draws a way on the map: what lies in its lane, its line, and the tag with its days. */
record WayMarks(Look look, Way way, Point2D from, Point2D to) {
    static final double DIMMED = 0.3;

    /** How far short of a stop's centre a line ends. */
    private static final double CLEARANCE = 30;

    private static final int ROCK_SHAPES = 4;
    private static final double ROCK_SPACING = 9;
    private static final double ROCK_SCATTER = 30;
    private static final double CLOUD_SPACING = 44;
    private static final double CLOUD_SCATTER = 14;
    private static final double BEACON_SPACING = 52;
    private static final double BEACON_OFFSET = 15;
    private static final double STAR_OFFSET = 36;

    static WayMarks of(Look look, Sector sector, Way way) {
        return new WayMarks(
                look, way, ChartLayout.of(look, sector.stop(way.from())), ChartLayout.of(look, sector.stop(way.to())));
    }

    static Tone toneOf(Lane lane) {
        return switch (lane) {
            case OPEN_SPACE -> Tone.STEEL;
            case DEBRIS_FIELD -> Tone.EMBER;
            case NEBULA -> Tone.VIOLET;
            case STAR -> Tone.YELLOW;
            case PATROLLED -> Tone.INFO;
        };
    }

    static Art glyph(Lane lane) {
        return ChartLayout.art("glyph-" + Keys.of(lane)).tinted(toneOf(lane));
    }

    double length() {
        return from.distance(to) - 2 * CLEARANCE;
    }

    /** Returns the point at that share of the line's length, and that far to its right. */
    Point2D at(double share, double aside) {
        Point2D along = to.subtract(from).normalize();
        return from.add(along.multiply(CLEARANCE + share * length())).add(-along.getY() * aside, along.getX() * aside);
    }

    Group scenery() {
        Group scenery = new Group();
        // Seeded by the way, so that the same rocks lie there each time.
        Random scatter = new Random(Objects.hash(way.from(), way.to()));
        switch (way.lane()) {
            case DEBRIS_FIELD ->
                every(
                        ROCK_SPACING,
                        share -> add(
                                scenery,
                                "rock-" + scatter.nextInt(ROCK_SHAPES),
                                at(share, scatter.nextDouble(-ROCK_SCATTER, ROCK_SCATTER))));
            case NEBULA ->
                every(
                        CLOUD_SPACING,
                        share -> add(
                                scenery,
                                "cloud-" + scatter.nextInt(2),
                                at(share, scatter.nextDouble(-CLOUD_SCATTER, CLOUD_SCATTER))));
            case PATROLLED ->
                every(BEACON_SPACING, share -> {
                    add(scenery, "beacon", at(share, BEACON_OFFSET));
                    add(scenery, "beacon", at(share, -BEACON_OFFSET));
                });
            case STAR -> add(scenery, "star", at(0.5, -STAR_OFFSET));
            case OPEN_SPACE -> {}
        }
        return scenery;
    }

    private void every(double spacing, DoubleConsumer place) {
        long count = Math.max(2, Math.round(length() / spacing));
        for (int index = 0; index < count; index++) {
            place.accept((index + 0.5) / count);
        }
    }

    private void add(Group scenery, String art, Point2D at) {
        scenery.getChildren().add(ChartLayout.placed(look.sprites().centred(ChartLayout.art(art)), at));
    }

    Line line(String... styleClasses) {
        Point2D start = at(0, 0);
        Point2D end = at(1, 0);
        return Boxes.styled(new Line(start.getX(), start.getY(), end.getX(), end.getY()), styleClasses);
    }

    Node tag(boolean planned, boolean forAContract, boolean withDays) {
        HBox tag = Boxes.styled(Boxes.row(Boxes.TIGHT, look.sprite(glyph(way.lane()))), "way-tag");
        if (withDays) {
            tag.getChildren().add(CampaignStyle.small(look.text("chart.days", way.days()), Tone.TEXT));
        }
        if (forAContract) {
            tag.getChildren().add(look.sprite(ChartLayout.art("mark-contract")));
        }
        return ChartLayout.centred((planned ? Tone.CAUTION : Tone.LINE).on(tag), at(0.5, 0));
    }
}
