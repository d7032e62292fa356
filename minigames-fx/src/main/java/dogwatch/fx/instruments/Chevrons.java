package dogwatch.fx.instruments;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;

/** A pair of animated arrowheads beside a control, which show the way to move it. */
public final class Chevrons {
    private static final double BECKON_REACH = 6;
    private static final double BECKON_SECONDS = 0.8;

    /** Which way to move, as a clockwise turn from pointing right. */
    public enum Way {
        RIGHT(0),
        DOWN(90),
        LEFT(180),
        UP(270);

        private final double degrees;

        Way(double degrees) {
            this.degrees = degrees;
        }
    }

    private final Look look;
    private final ImageView arrows;
    private final Entity piece;
    private final double standOff;
    private double clock;

    public Chevrons(BoardContext<?> context, int layer, Tone tone, double standOff) {
        this.look = context.look();
        this.standOff = standOff;
        arrows = look.sprites().centred(Art.of(Chevrons.class, "chevrons").tinted(tone));
        piece = context.pieces().add(layer, arrows);
    }

    public void draw(Vec control, @Nullable Way way, double seconds) {
        arrows.setVisible(way != null);
        if (way != null) {
            clock += look.reducedMotion() ? 0 : seconds;
            arrows.setTranslateX(standOff + BECKON_REACH * Ease.wave(clock, BECKON_SECONDS));
            piece.setPosition(control.x(), control.y());
            piece.setRotation(way.degrees);
        }
    }
}
