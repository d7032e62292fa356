package dogwatch.fx.games.hunting;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.Zone;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The three zones, as a named band on the ground behind the quarry, and a mark on it under the hunter. */
final class RangeZones extends Group {
    private static final double TOP = HuntingArt.TRACK + 28;
    private static final double HEIGHT = 40;
    private static final double BASELINE = TOP + 28;
    private static final double SEAM = 3;
    private static final double IDLE_OPACITY = 0.72;
    private static final double POST_HEIGHT = 120;
    private static final double BEAM_OPACITY = 0.16;
    private static final double MARK = 13;
    private static final double SHORT_OF_QUARRY = 20;

    private record Band(Zone zone, Rectangle plate, Text name) {}

    private final Look look;
    private final List<Band> bands = new ArrayList<>();
    private final Group posts = new Group();
    private final Polygon mark = new Polygon(-MARK, -MARK, MARK, -MARK, 0, MARK / 2);

    RangeZones(Look look, HuntingView.Range range) {
        this.look = look;
        double width = range.to() - range.from();
        Color good = look.color(Tone.GOOD);
        posts.getChildren()
                .addAll(
                        Geometry.block(
                                new Rectangle2D(0, TOP - POST_HEIGHT, width, POST_HEIGHT),
                                look.color(Tone.GOOD, BEAM_OPACITY)),
                        Geometry.block(new Rectangle2D(0, TOP - POST_HEIGHT, SEAM, POST_HEIGHT), good),
                        Geometry.block(new Rectangle2D(width - SEAM, TOP - POST_HEIGHT, SEAM, POST_HEIGHT), good));
        getChildren().add(posts);
        for (Zone zone : Zone.values()) {
            Band band = new Band(
                    zone,
                    new Rectangle(0, TOP, 0, HEIGHT),
                    InstrumentText.ADVICE.centred(
                            new Vec(0, BASELINE), look.texts().name("zone", zone), good));
            band.plate().setId("zone-" + Keys.of(zone));
            bands.add(band);
            getChildren().addAll(band.plate(), band.name());
        }
        mark.setFill(look.color(Tone.TEXT));
        mark.setStroke(look.color(Tone.GROUND));
        mark.setStrokeWidth(2);
        getChildren().add(mark);
    }

    /** Draws the zones. {@code lit} is the hunter's zone, steadied so that it cannot flicker at a boundary. */
    void draw(HuntingView view, Zone lit) {
        setVisible(view.end() == null);
        HuntingView.Range range = view.range();
        posts.setTranslateX(range.from());
        Geometry.moved(mark, view.hunter().x(), TOP);
        List<Double> edges =
                List.of(0.0, range.from(), range.to(), view.animal().runner().x() - SHORT_OF_QUARRY);
        for (int index = 0; index < bands.size(); index++) {
            Band band = bands.get(index);
            double from = edges.get(index);
            double to = edges.get(index + 1);
            Tone tone = HuntingArt.tone(band.zone());
            band.plate().setX(from);
            band.plate().setWidth(to - from);
            band.plate().setFill(band.zone() == lit ? look.color(tone) : look.color(Tone.GROUND, IDLE_OPACITY));
            band.name().setFill(look.color(band.zone() == lit ? Tone.GROUND : tone));
            double half = band.name().getLayoutBounds().getWidth() / 2;
            band.name().setX(Math.min((from + to) / 2, to - half - Boxes.GAP));
        }
    }
}
