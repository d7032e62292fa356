package dogwatch.fx.games.seal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import dogwatch.styles.Look;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** One open leak: the hole, the air that it draws in, the plate going over it, and its marker. */
final class LeakPiece {
    private static final double BURST_FROM = 0.3;
    private static final double FAINTEST_PLATE = 0.15;

    private final BoardContext<SealAction> context;
    private final Look look;
    private final Group hole = new Group();
    private final Group plate = new Group();
    private final Group streams;
    private final AirStream air;
    private final LeakMarker marker;
    private final Entity body;
    private final Entity label;
    private @Nullable Size size;

    LeakPiece(BoardContext<SealAction> context, Group streams, Leak leak, double targetRadius) {
        this.streams = streams;
        this.context = context;
        look = context.look();
        air = new AirStream(look, leak.id());
        marker = new LeakMarker(look, leak.id(), targetRadius * SealLayout.WIDTH);
        body = context.pieces().add(SealLayers.HOLES, hole, plate);
        streams.getChildren().add(air);
        label = context.pieces().add(SealLayers.MARKERS, marker);
    }

    /** Animates the hole bursting open. The marker is the target, so it is full size from the first frame. */
    LeakPiece burstOpen() {
        context.effects().snap(body, BURST_FROM);
        return this;
    }

    void draw(Leak leak, boolean held, double seconds) {
        if (leak.size() != size) {
            size = leak.size();
            // Draw an unlit leak above the darkness, so that its mist stays visible.
            body.setZIndex(size == Size.UNLIT ? SealLayers.MIST : SealLayers.HOLES);
            hole.getChildren().setAll(look.sprites().centred(SealArt.hole(leak.size())));
            plate.getChildren().setAll(look.sprites().centred(SealArt.patch(leak.size())));
            air.setDrain(leak.size() == Size.HOLLOW ? 0 : leak.drainPerSecond());
        }
        SealArt.move(body, SealLayout.toBoard(leak.at()));
        Geometry.moved(air, SealLayout.toBoard(leak.at()));
        SealArt.move(label, SealLayout.toBoard(leak.at()));
        plate.setVisible(leak.progress() > 0);
        plate.getChildren().get(0).setOpacity(Numbers.lerp(FAINTEST_PLATE, 1, leak.progress()));
        air.flow(1 - leak.progress(), look.reducedMotion() ? 0 : seconds);
        marker.show(leak, held);
    }

    void remove() {
        streams.getChildren().remove(air);
        body.removeFromWorld();
        label.removeFromWorld();
    }
}
