package dogwatch.fx.games.seal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView.Tear;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The glitch effect: a strip of the wall that has slid sideways, between two ragged scan lines. */
final class TornBand {
    private static final double WASH_OPACITY = 0.14;
    private static final double EDGE_WIDTH = 3;
    private static final List<Double> EDGE_DASHES = List.of(70.0, 9.0, 16.0, 22.0, 120.0, 6.0);

    private final Entity piece;
    private final Node copy;
    private final Rectangle window = SealLayout.area();
    private final Rectangle gap = SealLayout.area();
    private final Rectangle wash = SealLayout.area();
    private @Nullable Tear shown;

    TornBand(BoardContext<SealAction> context) {
        Look look = context.look();
        copy = new Backdrop(look, SealArt.named("wall"));
        Group slid = new Group(copy);
        slid.setClip(window);
        gap.setFill(look.color(Tone.GROUND));
        wash.setFill(look.color(Tone.VIOLET, WASH_OPACITY));
        wash.setStroke(look.color(Tone.VIOLET));
        wash.setStrokeWidth(EDGE_WIDTH);
        wash.getStrokeDashArray().addAll(EDGE_DASHES);
        piece = context.pieces().add(SealLayers.TEAR, gap, slid, wash);
        piece.setVisible(false);
    }

    void draw(@Nullable Tear tear) {
        piece.setVisible(tear != null);
        if (tear == null || tear.equals(shown)) {
            return;
        }
        shown = tear;
        Vec corner = SealLayout.toBoard(new Vec(Math.max(0, tear.shift()), tear.top()));
        for (Rectangle strip : List.of(window, gap, wash)) {
            strip.setY(corner.y());
            strip.setHeight((tear.bottom() - tear.top()) * SealLayout.WIDTH);
        }
        window.setX(corner.x());
        window.setWidth((1 - Math.abs(tear.shift())) * SealLayout.WIDTH);
        copy.setTranslateX(tear.shift() * SealLayout.WIDTH);
    }
}
