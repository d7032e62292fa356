package dogwatch.fx.games.hunting;

import dogwatch.fx.instruments.Flipbook;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.End;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** The animal, with its health over it. It gallops, stumbles when hit, and at the end falls or bolts. */
final class QuarryFigure extends Group {
    private static final double STRIDES_PER_UNIT = 0.002;
    /** The animal's strides a second while the hunter takes aim. */
    private static final double SLOW_MOTION = 0.12;

    private static final double BOLT_SPEED = 620;
    private static final double STUMBLE = 26;
    private static final double STUMBLE_SECONDS = 0.6;
    private static final double FALL_SECONDS = 0.3;
    private static final Rectangle2D HEALTH = new Rectangle2D(-45, -5, 90, 10);
    private static final Vec ALARM = new Vec(70, -6);
    private static final double UNEASY = 0.4;

    /**
     * The size and gait of one kind of animal, with its pictures' offset from its feet.
     *
     * @param heart the height of the middle of its body
     */
    private record Build(Vec corner, double heart, double shadowWidth, double stridesPerSecond) {
        static Build of(Quarry quarry) {
            return switch (quarry) {
                case DUNE_HARE -> new Build(new Vec(-105, -150), 50, 1, 2.5);
                case STRIDER -> new Build(new Vec(-130, -252), 118, 1.1, 1.6);
                case TUSKER -> new Build(new Vec(-130, -182), 84, 1.7, 2.1);
                case MOSS_ELK -> new Build(new Vec(-150, -300), 122, 1.7, 1.6);
            };
        }
    }

    private final Look look;
    private final Build build;
    private final Dust dust;
    private final Flipbook running;
    private final Node fallen;
    private final Rectangle health;
    private final Node alarm;
    private final Group overhead;
    private double strides;
    private double stumble;
    private double sinceEnd;

    QuarryFigure(Look look, Quarry quarry) {
        this.look = look;
        build = Build.of(quarry);
        Vec corner = build.corner();
        dust = new Dust(look, build.shadowWidth());
        running = Geometry.moved(
                new Flipbook(look, HuntingArt.named(Keys.of(quarry)), HuntingArt.RUNNING_FRAMES),
                corner.x(),
                corner.y());
        fallen = Geometry.moved(look.sprite(HuntingArt.named(Keys.of(quarry) + "-down")), corner.x(), corner.y());
        health = Geometry.block(HEALTH, look.color(Tone.YELLOW));
        Rectangle empty = Geometry.block(HEALTH, look.color(Tone.GROUND));
        empty.setStroke(look.color(Tone.GROUND));
        empty.setStrokeWidth(Boxes.TIGHT);
        alarm = Geometry.moved(look.sprites().centred(HuntingArt.named("alarm")), ALARM.x(), ALARM.y());
        overhead = Geometry.moved(new Group(empty, health, alarm), 0, corner.y());
        getChildren().addAll(dust, running, fallen, overhead);
    }

    /** Returns the position of the middle of the animal's body on the board. */
    Vec heart(HuntingView view) {
        return new Vec(view.animal().runner().x(), HuntingArt.TRACK - build.heart());
    }

    void stumble() {
        stumble = STUMBLE;
    }

    void draw(HuntingView view, double seconds) {
        boolean down = view.end() == End.DOWN;
        boolean bolting = view.end() != null && !down;
        boolean galloping = bolting || view.stage() == Stage.CHASE;
        sinceEnd += view.end() == null ? 0 : seconds;
        stumble = Ease.follow(stumble, 0, seconds, STUMBLE_SECONDS);
        double speed = bolting ? BOLT_SPEED : view.animal().runner().speed();
        strides += seconds * (galloping ? build.stridesPerSecond() + STRIDES_PER_UNIT * speed : SLOW_MOTION);
        Geometry.moved(
                this, view.animal().runner().x() + stumble + (bolting ? BOLT_SPEED * sinceEnd : 0), HuntingArt.TRACK);

        running.show(strides);
        running.setVisible(!down);
        fallen.setVisible(down);
        double fall = Math.min(1, sinceEnd / FALL_SECONDS);
        fallen.setTranslateY(build.corner().y() - (1 - fall * fall) * build.heart() / 2);
        dust.draw(strides, galloping && !look.reducedMotion());
        overhead.setVisible(!down);
        health.setWidth(Math.ceil(
                HEALTH.getWidth() * view.animal().health() / view.animal().fullHealth()));
        alarm.setVisible(view.meters().spook() >= UNEASY);
    }
}
