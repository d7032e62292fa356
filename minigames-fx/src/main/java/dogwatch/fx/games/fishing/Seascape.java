package dogwatch.fx.games.fishing;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.Panorama;
import dogwatch.fx.instruments.PanoramaStrip;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.image.ImageView;

/** The background scenery: the water, which darkens with depth, the walls, the sky and the seabed. */
final class Seascape {
    private static final double WALL_PACE = 0.6;
    private static final double WALL_WIDTH = 90;
    /** How far the seabed's picture reaches above the floor. */
    private static final double WEEDS = 120;

    private static final int BUBBLES = 14;
    private static final double BUBBLE_RISE = 46;
    private static final double BUBBLE_SWAY = 14;
    private static final double SWAY_SECONDS = 3;
    /** The golden ratio, whose multiples scatter the bubbles evenly. */
    private static final double SCATTER = 0.618;

    private final ImageView water;
    private final PanoramaStrip left;
    private final PanoramaStrip right;
    private final ImageView surface;
    private final ImageView seabed;
    private final Group bubbles = new Group();

    Seascape(Look look, Panorama panorama, FishingWater site) {
        water = look.sprite(FishingArt.of("water", site));
        left = new PanoramaStrip(look, FishingArt.of("wall-left", site), Orientation.VERTICAL);
        right = new PanoramaStrip(look, FishingArt.of("wall-right", site), Orientation.VERTICAL);
        right.setTranslateX(FishingView.WIDTH - WALL_WIDTH);
        surface = look.sprite(FishingArt.of("surface", site));
        seabed = look.sprite(FishingArt.of("seabed", site));
        for (int index = 0; index < BUBBLES; index++) {
            bubbles.getChildren().add(look.sprite(FishingArt.named("bubble")));
        }
        panorama.add(water, bubbles, left, right, surface, seabed);
    }

    void draw(FishingView view, double clock) {
        double lowest = view.floor() + FishingView.SEABED - FishingView.HEIGHT;
        // While the sky is in view, start the water at the surface, so that no hidden water is painted.
        double sunk = Math.max(0, view.top()) / lowest;
        water.setTranslateY(Math.max(0, -view.top()) - sunk * (water.getFitHeight() - FishingView.HEIGHT));
        left.scrollTo(view.top() * WALL_PACE);
        right.scrollTo(view.top() * WALL_PACE);
        place(surface, FishingView.SKY - view.top());
        place(seabed, view.floor() - WEEDS - view.top());
        for (int index = 0; index < BUBBLES; index++) {
            double risen = (clock * BUBBLE_RISE + view.top() - FishingView.SKY) / FishingView.HEIGHT
                    + (double) index / BUBBLES;
            Geometry.moved(
                    bubbles.getChildren().get(index),
                    index * SCATTER % 1 * FishingView.WIDTH + BUBBLE_SWAY * Ease.wave(clock + index, SWAY_SECONDS),
                    (1 - risen % 1) * FishingView.HEIGHT);
        }
    }

    private static void place(ImageView picture, double y) {
        picture.setTranslateY(y);
        picture.setVisible(y > -picture.getFitHeight() && y < FishingView.HEIGHT);
    }
}
