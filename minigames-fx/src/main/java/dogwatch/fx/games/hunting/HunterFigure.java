package dogwatch.fx.games.hunting;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Flipbook;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingAction;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;

/** The hunter, who runs with the weapon low and stops to raise it. The feet are at the origin. */
final class HunterFigure extends Group {
    private static final Vec CORNER = new Vec(-70, -178);
    private static final Vec SHOULDER = new Vec(6, -121);
    private static final Vec WEAPON_CORNER = new Vec(-10, -28);
    private static final Vec TAG = new Vec(8, -196);
    private static final double BARREL = 96;
    private static final double STRIDES_PER_SECOND = 1.7;
    private static final double STRIDES_PER_UNIT = 0.0016;
    private static final double CARRIED_DEGREES = 26;
    private static final double JOG_DEGREES = 6;
    private static final double RECOIL_DEGREES = 22;
    private static final double RAISE_SECONDS = 0.3;
    private static final double SHADOW_WIDTH = 0.8;

    private final Look look;
    private final Dust dust;
    private final Flipbook running;
    private final Node standing;
    private final Rotate slope = new Rotate(CARRIED_DEGREES);
    private double strides;

    HunterFigure(BoardContext<HuntingAction> context, Item weapon) {
        look = context.look();
        Tone tone = Tone.of(LocalPlayer.FIRST);
        dust = new Dust(look, SHADOW_WIDTH);
        running = Geometry.moved(
                new Flipbook(look, HuntingArt.named("hunter").tinted(tone), HuntingArt.RUNNING_FRAMES),
                CORNER.x(),
                CORNER.y());
        standing = Geometry.moved(look.sprite(HuntingArt.named("hunter-still").tinted(tone)), CORNER.x(), CORNER.y());
        Group arms = new Group(Geometry.moved(
                look.sprite(HuntingArt.named(Keys.of(weapon)).tinted(tone)), WEAPON_CORNER.x(), WEAPON_CORNER.y()));
        arms.getTransforms().add(slope);
        TextPlate tag = new TextPlate(look, InstrumentText.ENGRAVED)
                .say(look.text(context.controlled() ? "player.first" : "player.bot"), tone);
        getChildren()
                .addAll(
                        dust,
                        running,
                        standing,
                        Geometry.moved(arms, SHOULDER.x(), SHOULDER.y()),
                        Geometry.moved(tag, TAG.x(), TAG.y()));
    }

    /** Returns the position of the weapon's muzzle on the board. */
    Vec muzzle() {
        double radians = Math.toRadians(slope.getAngle());
        return new Vec(getTranslateX(), getTranslateY())
                .plus(SHOULDER)
                .plus(new Vec(Math.cos(radians), Math.sin(radians)).times(BARREL));
    }

    void recoil() {
        slope.setAngle(slope.getAngle() - RECOIL_DEGREES);
    }

    void draw(HuntingView view, Vec target, double seconds) {
        boolean chasing = view.stage() == Stage.CHASE;
        Geometry.moved(this, view.hunter().x(), HuntingArt.TRACK);
        strides += chasing
                ? seconds
                        * (STRIDES_PER_SECOND + STRIDES_PER_UNIT * view.hunter().speed())
                : 0;
        running.show(strides);
        running.setVisible(chasing);
        standing.setVisible(!chasing);
        dust.draw(strides, chasing && !look.reducedMotion());
        Vec sightLine = target.minus(new Vec(view.hunter().x(), HuntingArt.TRACK).plus(SHOULDER));
        double wanted = chasing || view.stage() == Stage.OVER
                ? CARRIED_DEGREES + JOG_DEGREES * Math.sin(2 * Math.PI * strides)
                : Geometry.degreesOf(sightLine);
        slope.setAngle(Ease.follow(slope.getAngle(), wanted, seconds, RAISE_SECONDS));
    }
}
