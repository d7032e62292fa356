package dogwatch.fx.games.fishing;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Scale;

/** The boat on the surface, with an angler at each rod. The second stands back to back with the first. */
final class Skiff extends Group {
    /** The depth of a rod's tip, which is negative because it is above the surface. */
    static final double ROD_DEPTH = -158;

    private static final Vec TIP_IN_PICTURE = new Vec(6, 8);
    private static final double FIRST_ROD_TO_STERN = 44;
    private static final double GUNWALE = -42;
    private static final double ROCKING = 3;
    private static final double ROCKING_SECONDS = 2.6;

    Skiff(Look look, FishingView first) {
        for (int seat = 0; seat < first.anglers().size(); seat++) {
            ImageView figure = look.sprite(FishingArt.named("angler").tinted(FishingArt.tone(seat)));
            Group stance = new Group(Geometry.moved(figure, -TIP_IN_PICTURE.x(), -TIP_IN_PICTURE.y()));
            stance.getTransforms().add(new Scale(seat == Seat.FIRST.index() ? 1 : -1, 1));
            getChildren().add(Geometry.moved(stance, first.anglers().get(seat).rodX(), ROD_DEPTH));
        }
        getChildren()
                .add(Geometry.moved(
                        look.sprite(FishingArt.named("skiff")),
                        first.anglers().get(0).rodX() + FIRST_ROD_TO_STERN,
                        GUNWALE));
    }

    static double rocking(double clock) {
        return ROCKING * Ease.wave(clock, ROCKING_SECONDS);
    }

    void draw(FishingView view, double clock) {
        setVisible(view.top() < -GUNWALE);
        setTranslateY(rocking(clock) - view.top());
    }
}
