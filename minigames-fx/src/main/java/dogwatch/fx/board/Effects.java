package dogwatch.fx.board;

import com.almasb.fxgl.animation.Animation;
import com.almasb.fxgl.animation.AnimationBuilder;
import com.almasb.fxgl.animation.Interpolators;
import com.almasb.fxgl.entity.Entity;
import com.almasb.fxgl.particle.ParticleComponent;
import com.almasb.fxgl.particle.ParticleEmitter;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.effect.BlendMode;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.util.Duration;

/**
 * The visual effects that all games share. This class omits particles and shaking under reduced motion, so that no game
 * has to.
 */
public final class Effects {
    private static final int TOP_LAYER = 1000;
    private static final int STEP_PARTICLES = 12;
    private static final int WIN_PARTICLES = 60;
    private static final double STEP_SPEED = 220;
    private static final double WIN_SPEED = 520;
    private static final double SLOWEST_SHARE = 0.3;
    private static final double PARTICLE_SECONDS = 0.6;
    private static final double SMALLEST_PARTICLE = 2;
    private static final double LARGEST_PARTICLE = 4.5;
    private static final double SHAKE_REACH = 6;
    private static final double SHAKE_SECONDS = 0.2;
    private static final double SHAKE_SWINGS = 3;

    private static final double FLOAT_SECONDS = 0.9;
    private static final double FLOAT_RISE = 48;
    private static final double FLOAT_FONT_SIZE = 24;
    private static final double PLATE_OPACITY = 0.8;
    private static final double RIPPLE_SECONDS = 0.35;
    private static final double RIPPLE_STROKE = 4;

    private final Pieces pieces;
    private final Look look;
    private final Node shaken;
    private final Random random = new Random();
    private final List<Animation<?>> running = new ArrayList<>();

    Effects(Pieces pieces, Look look, Node shaken) {
        this.pieces = pieces;
        this.look = look;
        this.shaken = shaken;
    }

    /** Shows a small burst of particles, to mark a step of progress. */
    public void sparks(Vec at, Tone tone) {
        burst(at, tone, STEP_PARTICLES, STEP_SPEED);
    }

    /** Shows a large burst of particles, to mark a win. The overlay shows one itself when a match succeeds. */
    public void celebrate(Vec at, Tone tone) {
        burst(at, tone, WIN_PARTICLES, WIN_SPEED);
    }

    /** Shakes the board. Use it only when the player suffers harm. */
    public void shake() {
        if (!look.reducedMotion()) {
            tween(
                    SHAKE_SECONDS,
                    done -> shaken.setTranslateX(
                            SHAKE_REACH * (1 - done) * Math.sin(2 * Math.PI * SHAKE_SWINGS * done)));
        }
    }

    /** Animates a piece from the given scale to its normal size, with a little overshoot. */
    public void snap(Entity piece, double from) {
        tween(Ease.PANEL, done -> {
            // Avoid setScaleUniform: it also scales the z axis, which moves the piece to the board's corner.
            piece.setScaleX(Numbers.lerp(from, 1, Ease.snap(done)));
            piece.setScaleY(piece.getScaleX());
        });
    }

    /** Shows a ring that spreads and fades. */
    public void ripple(Vec at, double radius, Tone tone) {
        Circle ring = new Circle(0, null);
        ring.setStroke(look.color(tone));
        ring.setStrokeWidth(RIPPLE_STROKE);
        Entity piece = pieces.add(TOP_LAYER, at, ring);
        tween(
                RIPPLE_SECONDS,
                done -> {
                    ring.setRadius(radius * Ease.out(done));
                    ring.setOpacity(1 - done);
                },
                piece::removeFromWorld);
    }

    /** Shows a word or number that rises from a point and fades. */
    public void floating(Vec at, String words, Tone tone) {
        Text text = new Text(words);
        text.setFont(Font.font(Theme.WORD_FONT, FontWeight.BOLD, FLOAT_FONT_SIZE));
        text.setFill(look.color(tone));
        text.setX(-text.getLayoutBounds().getWidth() / 2);
        Rectangle plate = plateBehind(text);
        Entity piece = pieces.add(TOP_LAYER, at, plate, text);
        tween(
                FLOAT_SECONDS,
                done -> {
                    piece.setY(at.y() - FLOAT_RISE * Ease.out(done));
                    text.setOpacity(1 - done * done);
                    plate.setOpacity(text.getOpacity());
                },
                piece::removeFromWorld);
    }

    private Rectangle plateBehind(Text text) {
        Bounds words = text.getLayoutBounds();
        Rectangle plate = new Rectangle(
                words.getMinX() - Boxes.GAP,
                words.getMinY() - Boxes.TIGHT,
                words.getWidth() + Boxes.WIDE,
                words.getHeight() + Boxes.TIGHT);
        plate.setFill(look.color(Tone.GROUND, PLATE_OPACITY));
        plate.setArcWidth(Boxes.WIDE);
        plate.setArcHeight(Boxes.WIDE);
        return plate;
    }

    /** Calls back with linear progress from 0 to 1, which {@link Ease} can shape. */
    public void tween(double seconds, DoubleConsumer progress) {
        tween(seconds, progress, () -> {});
    }

    public void tween(double seconds, DoubleConsumer progress, Runnable finished) {
        DoubleProperty done = new SimpleDoubleProperty();
        done.subscribe(share -> progress.accept(share.doubleValue()));
        Animation<?> animation = new AnimationBuilder()
                .duration(Duration.seconds(seconds))
                .onFinished(finished)
                .animate(done)
                .from(0.0)
                .to(1.0)
                .build();
        animation.start();
        running.add(animation);
    }

    void step(double seconds) {
        List.copyOf(running).forEach(animation -> animation.onUpdate(seconds));
        running.removeIf(animation -> !animation.isAnimating());
    }

    private void burst(Vec at, Tone tone, int count, double speed) {
        if (look.reducedMotion()) {
            return;
        }
        ParticleEmitter emitter = new ParticleEmitter();
        emitter.setNumParticles(count);
        emitter.setEmissionRate(1);
        emitter.setMaxEmissions(1);
        emitter.setSize(SMALLEST_PARTICLE, LARGEST_PARTICLE);
        emitter.setColor(look.color(tone));
        // Any other blend mode makes the software renderer draw the whole board to a buffer first.
        emitter.setBlendMode(BlendMode.SRC_OVER);
        emitter.setInterpolator(Interpolators.QUADRATIC.EASE_OUT());
        emitter.setExpireFunction(index -> Duration.seconds(PARTICLE_SECONDS));
        emitter.setVelocityFunction(index -> {
            double angle = 2 * Math.PI * (index + random.nextDouble()) / count;
            return new Point2D(Math.cos(angle), Math.sin(angle)).multiply(speed * random.nextDouble(SLOWEST_SHARE, 1));
        });
        Entity source = pieces.add(TOP_LAYER, at);
        ParticleComponent particles = new ParticleComponent(emitter);
        particles.getParent().setZIndex(TOP_LAYER);
        particles.setOnFinished(source::removeFromWorld);
        source.addComponent(particles);
    }
}
