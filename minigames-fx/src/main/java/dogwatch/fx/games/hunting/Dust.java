package dogwatch.fx.games.hunting;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** The shadow under a runner whose feet are at the origin, and the puffs that it kicks up. */
final class Dust extends Group {
    private static final int PUFFS = 3;
    private static final Vec HEEL = new Vec(-30, -8);
    private static final Vec DRIFT = new Vec(-130, -26);

    private final List<Node> puffs = new ArrayList<>();

    Dust(Look look, double width) {
        getChildren().add(look.sprites().centred(HuntingArt.named("shadow").zoomed(width)));
        for (int index = 0; index < PUFFS; index++) {
            puffs.add(look.sprites().centred(HuntingArt.named("dust")));
        }
        getChildren().addAll(puffs);
    }

    void draw(double strides, boolean kicked) {
        for (int index = 0; index < PUFFS; index++) {
            double age = (strides + (double) index / PUFFS) % 1;
            Vec at = HEEL.plus(DRIFT.times(age));
            Node puff = Geometry.moved(puffs.get(index), at.x(), at.y());
            puff.setOpacity(Math.sin(Math.PI * age));
            puff.setVisible(kicked);
        }
    }
}
