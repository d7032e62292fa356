package dogwatch.fx.games.fishing;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** A fish with a beating tail, centred on the origin and facing right until it is turned. */
final class FishFigure extends Group {
    /** These are in the units of the pictures, where every fish has one length. */
    private static final double DRAWN_LENGTH = 200;

    private static final double TAIL_ROOT = -62;
    private static final double TAIL_LENGTH = 48;
    private static final double MOUTH = 80;

    private static final double NARROWEST_TAIL = 0.55;
    private static final double BEAT_SECONDS = 0.55;
    private static final double THRASH_SECONDS = 0.7;
    private static final double THRASH_DEGREES = 16;
    private static final double HEAD_UP = -90;
    /** Below this speed it is seen coming about. */
    private static final double TURNING_SPEED = 12;

    private static final double HEAD_ON = 0.4;

    private final double zoom;
    private final Scale beat;
    private final Scale facing = new Scale(1, 1);
    private final Rotate hang = new Rotate();
    private final Translate toMouth = new Translate();

    FishFigure(Look look, Fish fish) {
        zoom = fish.length() / DRAWN_LENGTH;
        String name = Keys.of(fish.kind());
        ImageView tail = look.sprites().centred(FishingArt.named(name + "-tail").zoomed(zoom));
        tail.setX((TAIL_ROOT - TAIL_LENGTH) * zoom);
        beat = new Scale(1, 1, TAIL_ROOT * zoom, 0);
        Group fin = new Group(tail);
        fin.getTransforms().add(beat);
        getChildren().addAll(fin, look.sprites().centred(FishingArt.named(name).zoomed(zoom)));
        getTransforms().addAll(hang, toMouth, facing);
    }

    void swim(double drift, double clock) {
        beat.setX(Numbers.lerp(NARROWEST_TAIL, 1, Ease.wave(clock, BEAT_SECONDS)));
        facing.setX(Math.copySign(Numbers.clamp(Math.abs(drift) / TURNING_SPEED, HEAD_ON, 1), drift));
    }

    /** By its mouth, from the origin. */
    void hang(double clock) {
        swim(TURNING_SPEED, 2 * clock);
        toMouth.setX(-MOUTH * zoom);
        hang.setAngle(HEAD_UP + THRASH_DEGREES * (2 * Ease.wave(clock, THRASH_SECONDS) - 1));
    }
}
