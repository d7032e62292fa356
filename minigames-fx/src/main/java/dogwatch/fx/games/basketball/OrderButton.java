package dogwatch.fx.games.basketball;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;

/** The buttons under the court, from the left. */
enum OrderButton {
    SHOOT,
    PASS,
    STEAL,
    NEXT,
    END;

    static final List<OrderButton> ALL = List.of(values());

    private static final double LEFT = 16;
    private static final double PITCH = 237;
    private static final double WIDTH = 226;
    private static final double TOP = 620;
    private static final double HEIGHT = 52;

    Rectangle2D place() {
        return new Rectangle2D(LEFT + PITCH * Keys.position(this), TOP, WIDTH, HEIGHT);
    }

    static Optional<OrderButton> at(Vec point) {
        return ALL.stream()
                .filter(order -> order.place().contains(point.x(), point.y()))
                .findFirst();
    }

    OrderButton beside(int step) {
        return ALL.get(Math.floorMod(Keys.position(this) + step, ALL.size()));
    }
}
