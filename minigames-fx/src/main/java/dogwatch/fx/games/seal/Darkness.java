package dogwatch.fx.games.seal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Shape;

/** Darkens all but the torch's circle under low power. The soft edge is a sprite, as a gradient is slow to fill. */
final class Darkness {
    private static final double NIGHT_OPACITY = 0.84;
    private static final double FRINGE_ART_RADIUS = 200;

    private final Group night = new Group();

    Darkness(BoardContext<SealAction> context, SealView.Torch torch) {
        if (!torch.dark()) {
            return;
        }
        Look look = context.look();
        double radius = torch.radius() * SealLayout.WIDTH;
        Art fringe = SealArt.named("fringe").zoomed(radius / FRINGE_ART_RADIUS);
        Shape beyond = Shape.subtract(new Circle(radius + 2 * SealLayout.WIDTH), new Circle(radius));
        beyond.setFill(look.color(Tone.GROUND, NIGHT_OPACITY));
        night.getChildren().addAll(look.sprites().centred(fringe), beyond);
        context.pieces().add(SealLayers.DARK, SealLayout.cropped(night));
    }

    void draw(SealView.Torch torch) {
        Geometry.moved(night, SealLayout.toBoard(torch.at()));
    }
}
