package dogwatch.fx.instruments.hoops;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;

/** A stand with its board, rim and net. The net is drawn over the ball. */
public final class Hoop {
    private static final double RIM_HEIGHT = 135;
    private static final Vec STAND_MIDDLE = new Vec(34, 40);
    private static final double OVER_EVERYTHING = -10_000;
    private static final double SWISH_SECONDS = 0.5;
    private static final int NET_FRAMES = 3;

    private final FrameSprite net;
    private final List<Art> nets;
    private final Vec rim;
    private double swishLeft;

    /** Adds a hoop whose rim is above {@code floor}. Its stand is on the right if {@code right}, else on the left. */
    public Hoop(Look look, Group scene, Vec floor, boolean right, Tone tone, double zoom) {
        double side = right ? 1 : -1;
        rim = floor.minus(new Vec(0, RIM_HEIGHT * zoom));
        Node stand =
                look.sprites().centred(Art.of(Hoop.class, "stand").tinted(tone).zoomed(zoom));
        FrameSprite.placed(stand, rim.plus(new Vec(side * STAND_MIDDLE.x(), STAND_MIDDLE.y()).times(zoom)));
        stand.setScaleX(side);
        net = FrameSprite.placed(new FrameSprite(look), rim);
        net.setViewOrder(OVER_EVERYTHING);
        nets = IntStream.range(0, NET_FRAMES)
                .mapToObj(frame -> Art.of(Hoop.class, "net-" + frame).zoomed(zoom))
                .toList();
        nets.forEach(net::show);
        scene.getChildren().addAll(stand, net);
    }

    public Vec rim() {
        return rim;
    }

    public void swish() {
        swishLeft = SWISH_SECONDS;
    }

    public void draw(double seconds) {
        swishLeft = Math.max(0, swishLeft - seconds);
        int stretched = swishLeft > SWISH_SECONDS / 2 ? 1 : 2;
        net.show(nets.get(swishLeft == 0 ? 0 : stretched));
    }
}
