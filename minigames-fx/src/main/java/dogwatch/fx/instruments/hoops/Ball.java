package dogwatch.fx.instruments.hoops;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Group;

/** The ball, which spins as it travels. */
public final class Ball extends Group {
    private static final int FRAMES = 4;
    private static final double RADIUS = 8.5;
    private static final double TRAVEL_PER_FRAME = 16;
    private static final double DRIBBLE_SECONDS = 0.55;

    private final FrameSprite picture;
    private final List<Art> frames;
    private final double zoom;

    public Ball(Look look, double zoom) {
        this.zoom = zoom;
        picture = new FrameSprite(look);
        frames = IntStream.range(0, FRAMES)
                .mapToObj(frame -> Art.of(Ball.class, "ball-" + frame).zoomed(zoom))
                .toList();
        frames.forEach(picture::show);
        getChildren().add(picture);
    }

    /** Draws the ball in front of any figure that stands further back than the given floor line. */
    public void draw(Vec at, double floorLine) {
        FrameSprite.placed(this, at).setViewOrder(-Math.rint(floorLine) - 0.5);
        picture.show(frames.get(Math.floorMod((int) (at.x() / (TRAVEL_PER_FRAME * zoom)), FRAMES)));
    }

    public Vec lyingOn(Vec floor) {
        return floor.minus(new Vec(0, RADIUS * zoom));
    }

    /** Returns the ball's position as it bounces between the floor and the player's hand. */
    public Vec dribbledBy(PlayerFigure player, double age) {
        Vec top = player.hand().plus(new Vec(0, RADIUS * zoom));
        Vec bottom = lyingOn(new Vec(top.x(), player.floor().y()));
        return Trajectory.line(bottom, top, Trajectory.hop(age / DRIBBLE_SECONDS % 1));
    }
}
