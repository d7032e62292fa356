package dogwatch.fx.games.gas;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.Tank;
import dogwatch.styles.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;

/** The units of gas that travel along a pipe after a valve has been opened. */
final class GasFlow extends Group {
    /** The share of the journey by which the last unit trails the first. */
    private static final double SPREAD = 0.4;

    /** A filter stands about this far along its pipe, and what it removes goes no further. */
    private static final double FILTER_SHARE = 0.5;

    private final Look look;
    private final double journeySeconds;
    private final List<Boolean> removed = new ArrayList<>();
    private List<Vec> pipe = List.of();
    private Tank to = Tank.CABIN;
    private GasAmount delivery = GasAmount.EMPTY;
    private double age;

    GasFlow(Look look, double journeySeconds) {
        this.look = look;
        this.journeySeconds = journeySeconds;
    }

    /** Starts a journey, in which {@code sent} leaves and {@code arriving} gets through. */
    void start(List<Vec> corners, Tank tank, GasAmount sent, GasAmount arriving) {
        pipe = corners;
        to = tank;
        delivery = arriving;
        age = 0;
        getChildren().clear();
        removed.clear();
        for (GasKind kind : GasKind.unitsOf(sent)) {
            getChildren().add(GasArt.at(look, kind.unit(), corners.get(0)));
            removed.add(kind.in(arriving) == 0);
        }
    }

    boolean moving() {
        return !removed.isEmpty();
    }

    GasAmount boundFor(Tank tank) {
        return moving() && tank == to ? delivery : GasAmount.EMPTY;
    }

    void advance(double seconds) {
        age += seconds;
        if (age >= journeySeconds) {
            getChildren().clear();
            removed.clear();
        }
        for (int index = 0; index < removed.size(); index++) {
            double share = (age / journeySeconds - SPREAD * index / removed.size()) / (1 - SPREAD);
            Node unit = getChildren().get(index);
            unit.setVisible(!look.reducedMotion() && share > 0 && share < (removed.get(index) ? FILTER_SHARE : 1));
            Vec at = along(Numbers.clamp(share, 0, 1));
            unit.setTranslateX(at.x());
            unit.setTranslateY(at.y());
        }
    }

    private Vec along(double share) {
        double left = share
                * IntStream.range(1, pipe.size())
                        .mapToDouble(leg -> pipe.get(leg).distanceTo(pipe.get(leg - 1)))
                        .sum();
        Vec at = pipe.get(0);
        for (Vec corner : pipe) {
            double leg = at.distanceTo(corner);
            if (left < leg) {
                return at.towards(corner, left);
            }
            left -= leg;
            at = corner;
        }
        return at;
    }
}
