package dogwatch.fx.games.seal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Drafting;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Shape;

/** Low power: all but the torch's circle is dark. Flat rings stand in for a gradient, which is slow to fill. */
final class Darkness {
    private static final double NIGHT_OPACITY = 0.84;
    private static final int FRINGE_RINGS = 6;
    private static final double RING_WIDTH = 7;

    private final Group night = new Group();

    Darkness(BoardContext<SealAction> context, SealView.Torch torch) {
        if (!torch.dark()) {
            return;
        }
        Look look = context.look();
        double radius = torch.radius() * Wall.WIDTH;
        for (int ring = 1; ring <= FRINGE_RINGS; ring++) {
            double opacity = NIGHT_OPACITY * (1 - (double) ring / FRINGE_RINGS) / 2;
            night.getChildren().add(band(radius - ring * RING_WIDTH, RING_WIDTH, look.color(Tone.GROUND, opacity)));
        }
        night.getChildren().add(band(radius, 2 * Wall.WIDTH, look.color(Tone.GROUND, NIGHT_OPACITY)));
        context.pieces().add(Layers.DARK, Wall.cropped(night));
    }

    void draw(SealView.Torch torch) {
        Drafting.moved(night, Wall.toBoard(torch.at()));
    }

    private static Shape band(double inner, double width, Color colour) {
        Shape band = Shape.subtract(new Circle(inner + width), new Circle(inner));
        band.setFill(colour);
        return band;
    }
}
