package dogwatch.fx.instruments.hoops;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** A jointed basketball player, who eases from one pose to the next. The origin is the floor between the feet. */
public final class PlayerFigure extends Group {
    private static final int HIP = 0;
    private static final int HEAD = 1;
    private static final int FAR_HAND = 2;
    private static final int NEAR_HAND = 3;
    private static final int FAR_FOOT = 4;
    private static final int NEAR_FOOT = 5;
    private static final double ARM_BONE = 16;
    private static final double LEG_BONE = 19.5;
    private static final Vec CHEST = new Vec(0, -14);
    private static final Vec FAR_SHOULDER = new Vec(-8, -27);
    private static final Vec NEAR_SHOULDER = new Vec(9, -27);
    private static final Vec HALF_HIPS = new Vec(5, 0);
    private static final Vec TOE = new Vec(2, 0);
    private static final double SETTLE_SECONDS = 0.13;
    private static final double BREATH = 1.6;
    private static final double BREATH_SECONDS = 1.3;

    private final Look look;
    private final double zoom;
    private final List<Vec> parts = new ArrayList<>(Pose.STAND.parts());
    private final Group body;
    private final Node head;
    private final Node shirt;
    private final Node farShoe;
    private final Node nearShoe;
    private final Limb farArm;
    private final Limb nearArm;
    private final Limb farLeg;
    private final Limb nearLeg;
    private double facing = 1;
    private double age;

    public PlayerFigure(Look look, PlayerLook playerLook, TeamKit kit, double zoom) {
        this.look = look;
        this.zoom = zoom;
        // Offset each figure's animation, so that they do not breathe in step.
        age = Keys.position(playerLook);
        Art shoe = Art.of(PlayerFigure.class, "shoe").tinted(kit.tone());
        head = sprite(playerLook.head());
        shirt = sprite(kit.art());
        farShoe = sprite(shoe);
        nearShoe = sprite(shoe);
        farArm = new Limb(playerLook.skin(), ARM_BONE, zoom);
        nearArm = new Limb(playerLook.skin(), ARM_BONE, zoom);
        farLeg = new Limb(playerLook.skin(), LEG_BONE, zoom);
        nearLeg = new Limb(playerLook.skin(), LEG_BONE, zoom);
        body = new Group(farLeg, farShoe, nearLeg, nearShoe, farArm, nearArm, shirt, head);
        getChildren().addAll(sprite(Art.of(PlayerFigure.class, "shadow")), body);
    }

    private Node sprite(Art art) {
        return look.sprites().centred(art.zoomed(zoom));
    }

    /** Draws the figure with its feet {@code lift} board units off the floor. Nearer figures are drawn on top. */
    public void draw(Vec floor, double lift, boolean right, Pose pose, double seconds) {
        age += seconds;
        facing = right ? 1 : -1;
        double share = seconds == 0 ? 1 : Ease.follow(0, 1, seconds, SETTLE_SECONDS);
        Vec breath = new Vec(0, look.reducedMotion() ? 0 : BREATH * Ease.wave(age, BREATH_SECONDS));
        for (int part = 0; part < parts.size(); part++) {
            Vec wanted = pose.parts().get(part).plus(part < FAR_FOOT ? breath : Vec.ZERO);
            parts.set(part, Trajectory.line(parts.get(part), wanted, share));
        }
        FrameSprite.placed(this, floor).setViewOrder(-Math.rint(floor.y()));
        body.setTranslateY(-Math.rint(lift));
        Vec hip = parts.get(HIP);
        put(head, parts.get(HEAD));
        FrameSprite.placed(shirt, drawn(hip.plus(CHEST)));
        put(farShoe, parts.get(FAR_FOOT).plus(TOE));
        put(nearShoe, parts.get(NEAR_FOOT).plus(TOE));
        farArm.span(drawn(hip.plus(FAR_SHOULDER)), drawn(parts.get(FAR_HAND)), -facing);
        nearArm.span(drawn(hip.plus(NEAR_SHOULDER)), drawn(parts.get(NEAR_HAND)), -facing);
        farLeg.span(drawn(hip.minus(HALF_HIPS)), drawn(parts.get(FAR_FOOT)), facing);
        nearLeg.span(drawn(hip.plus(HALF_HIPS)), drawn(parts.get(NEAR_FOOT)), facing);
    }

    private void put(Node node, Vec at) {
        FrameSprite.placed(node, drawn(at)).setScaleX(facing);
    }

    private Vec drawn(Vec part) {
        return new Vec(part.x() * facing, part.y()).times(zoom);
    }

    /** Returns where on the board the leading hand was last drawn. */
    public Vec hand() {
        return floor().plus(drawn(parts.get(NEAR_HAND))).plus(new Vec(0, body.getTranslateY()));
    }

    public Vec floor() {
        return new Vec(getTranslateX(), getTranslateY());
    }
}
