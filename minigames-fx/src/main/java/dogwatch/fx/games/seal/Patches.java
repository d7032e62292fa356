package dogwatch.fx.games.seal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Patch;
import dogwatch.sim.games.seal.SealView.Tear;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;

/** The riveted plates over sealed leaks. A new one lands hot and cools; a well-timed one earns a star. */
final class Patches {
    private static final double SLAM_FROM = 1.35;
    private static final double COOLING_SECONDS = 0.9;

    private final BoardContext<SealAction> context;
    private final Look look;
    private final List<Entity> plates = new ArrayList<>();

    Patches(BoardContext<SealAction> context, SealView first) {
        this.context = context;
        look = context.look();
        first.patches().forEach(this::add);
    }

    void draw(SealView view) {
        while (plates.size() < view.patches().size()) {
            land(add(view.patches().get(plates.size())));
        }
        Tear tear = view.tear();
        for (int index = 0; index < plates.size(); index++) {
            Vec at = view.patches().get(index).at();
            double shift = tear != null && tear.covers(at) ? tear.shift() : 0;
            double x = Numbers.clamp(at.x() + shift, view.targetRadius(), 1 - view.targetRadius());
            SealArt.move(plates.get(index), SealLayout.toBoard(new Vec(x, at.y())));
        }
    }

    private Entity add(Patch patch) {
        Entity plate =
                context.pieces().add(SealLayers.PATCHES, SealLayout.toBoard(patch.at()), SealArt.patch(patch.size()));
        if (patch.wellTimed()) {
            plate.getViewComponent().addChild(look.sprites().centred(SealArt.named("stamp")));
        }
        plates.add(plate);
        return plate;
    }

    private void land(Entity plate) {
        Node heat = look.sprites().centred(SealArt.named("heat"));
        plate.getViewComponent().addChild(heat);
        context.effects().snap(plate, SLAM_FROM);
        context.effects()
                .tween(
                        COOLING_SECONDS,
                        done -> heat.setOpacity(1 - Ease.out(done)),
                        () -> plate.getViewComponent().removeChild(heat));
    }
}
