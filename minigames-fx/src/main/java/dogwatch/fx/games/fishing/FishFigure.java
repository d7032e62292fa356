package dogwatch.fx.games.fishing;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;

/** A fish with a beating tail. It has a picture for each direction, because a rotated sprite is slow to paint. */
final class FishFigure extends Group {
    /** This and the next three are in the pictures' units, in which every fish has the same length. */
    private static final double DRAWN_LENGTH = 200;

    private static final double TAIL_ROOT = -62;
    private static final double TAIL_LENGTH = 48;
    private static final double MOUTH = 80;

    private static final double NARROWEST_TAIL = 0.55;
    private static final double BEAT_SECONDS = 0.55;
    private static final double THRASH_SECONDS = 0.4;
    private static final double THRASH_DEGREES = 22;
    private static final double WRIGGLE = 3;
    private static final double HEAD_UP = -90;
    /** Below this speed, a fish is drawn narrower as it turns round. */
    private static final double TURNING_SPEED = 12;

    private static final double HEAD_ON = 0.4;

    private final double zoom;
    private final Node rightwards;
    private final Node leftwards;
    private final Node hung;
    private final Group tail;
    private final Scale beat = new Scale(1, 1);
    private final Rotate thrash = new Rotate();
    private final Scale comingAbout = new Scale(1, 1);

    FishFigure(Look look, Fish fish) {
        zoom = fish.length() / DRAWN_LENGTH;
        Function<String, ImageView> part = suffix -> look.sprites()
                .centred(FishingArt.named(Keys.of(fish.kind()) + suffix).zoomed(zoom));
        rightwards = part.apply("");
        leftwards = part.apply("-left");
        hung = Geometry.moved(part.apply("-hung"), 0, MOUTH * zoom);
        ImageView fin = part.apply("-tail");
        fin.setX(-TAIL_LENGTH * zoom);
        tail = new Group(fin);
        tail.getTransforms().addAll(thrash, beat);
        getChildren().addAll(tail, rightwards, leftwards, hung);
        getTransforms().add(comingAbout);
    }

    /** Draws the fish swimming, with its middle at the origin. */
    void swim(double drift, double clock) {
        double way = Math.copySign(1, drift);
        showOnly(way > 0 ? rightwards : leftwards);
        tail.setTranslateX(way * TAIL_ROOT * zoom);
        beat.setX(way * Numbers.lerp(NARROWEST_TAIL, 1, Ease.wave(clock, BEAT_SECONDS)));
        comingAbout.setX(Numbers.clamp(Math.abs(drift) / TURNING_SPEED, HEAD_ON, 1));
    }

    /** Draws the fish hanging from a hook, with its mouth at the origin. */
    void hang(double clock) {
        double swing = 2 * Ease.wave(clock, THRASH_SECONDS) - 1;
        showOnly(hung);
        hung.setTranslateX(WRIGGLE * zoom * swing);
        Geometry.moved(tail, hung.getTranslateX(), (MOUTH - TAIL_ROOT) * zoom);
        thrash.setAngle(HEAD_UP + THRASH_DEGREES * swing);
    }

    private void showOnly(Node body) {
        List.of(rightwards, leftwards, hung).forEach(each -> each.setVisible(each.equals(body)));
    }
}
