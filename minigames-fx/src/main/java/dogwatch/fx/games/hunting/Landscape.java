package dogwatch.fx.games.hunting;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.Panorama;
import dogwatch.fx.instruments.PanoramaStrip;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Group;

/** The scrolling landscape of the chase. Each layer moves faster than the one behind it. */
final class Landscape {
    private static final double HILLS_TOP = 262;
    private static final double TREES_TOP = 190;
    private static final double GROUND_TOP = 410;
    private static final double GRASS_TOP = 614;
    private static final double HILLS_PACE = 0.06;
    private static final double TREES_PACE = 0.3;
    private static final double GRASS_PACE = 1.5;
    private static final double GRASS_LOOP = 2300;
    private static final List<Double> GRASS_PLACES = List.of(0.0, 640.0, 1030.0, 1750.0);

    private final PanoramaStrip hills;
    private final PanoramaStrip trees;
    private final PanoramaStrip ground;
    private final Group grass = new Group();

    Landscape(Look look, Panorama panorama, Quarry quarry) {
        hills = strip(look, HuntingArt.of("hills", quarry), HILLS_TOP);
        trees = strip(look, HuntingArt.of("trees", quarry), TREES_TOP);
        ground = strip(look, HuntingArt.of("ground", quarry), GROUND_TOP);
        GRASS_PLACES.forEach(place -> grass.getChildren().add(look.sprite(HuntingArt.of("grass", quarry))));
        panorama.add(look.sprite(HuntingArt.of("sky", quarry)), hills, trees, ground, grass);
    }

    private static PanoramaStrip strip(Look look, Art art, double top) {
        return Geometry.moved(new PanoramaStrip(look, art, Orientation.HORIZONTAL), 0, top);
    }

    void draw(double distance) {
        hills.scrollTo(distance * HILLS_PACE);
        trees.scrollTo(distance * TREES_PACE);
        ground.scrollTo(distance);
        for (int index = 0; index < GRASS_PLACES.size(); index++) {
            Geometry.moved(
                    grass.getChildren().get(index),
                    HuntingView.WIDTH - (distance * GRASS_PACE + GRASS_PLACES.get(index)) % GRASS_LOOP,
                    GRASS_TOP);
        }
    }
}
