package dogwatch.fx.board;

import com.almasb.fxgl.entity.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;

/**
 * Draws whatever a tick has moved part of the way there, so that a board moves evenly in frames that fall between
 * ticks. It works on the nodes themselves, so no board has to know of it, and a plug-in's is smoothed too.
 */
final class TickSmoother {
    /** A larger change in one tick, in units or degrees, is a jump to another place and not motion. */
    private static final double LARGEST_STEP = 48;

    private static final double SMALLEST_STEP = 0.001;

    private record Shift(DrawnCoordinate coordinate, double trueValue, double shownValue) {}

    private final Node board;
    private final Supplier<List<Entity>> pieces;
    private final List<Shift> shifts = new ArrayList<>();

    /** How far the latest tick moved each coordinate that it changed. */
    private Map<DrawnCoordinate, Double> steps = new HashMap<>();

    TickSmoother(Node board, Supplier<List<Entity>> pieces) {
        this.board = board;
        this.pieces = pieces;
    }

    /** Runs the work, which must advance the board by so many ticks and by no time, and notes what it moves. */
    void measure(int ticks, Runnable work) {
        Map<DrawnCoordinate, Double> before = new HashMap<>();
        Consumer<DrawnCoordinate> note = coordinate -> before.put(coordinate, coordinate.get());
        pieces.get().forEach(piece -> DrawnCoordinate.forEachOf(piece, note));
        DrawnCoordinate.forEachUnder(board, note);
        work.run();
        Map<DrawnCoordinate, Double> earlier = steps;
        steps = new HashMap<>();
        before.forEach((coordinate, was) -> {
            double step = (coordinate.get() - was) / ticks;
            if (Math.abs(step) > LARGEST_STEP) {
                // Scenery that wraps round, and an angle that passes a full turn, go on at the same speed.
                step = earlier.getOrDefault(coordinate, 0.0);
            }
            if (Math.abs(step) > SMALLEST_STEP) {
                steps.put(coordinate, step);
            }
        });
    }

    /** Moves everything back to where it was at that share of the latest tick. */
    void showAt(double share) {
        steps.forEach((coordinate, step) -> {
            Shift shift = new Shift(coordinate, coordinate.get(), coordinate.get() - (1 - share) * step);
            coordinate.set(shift.shownValue());
            shifts.add(shift);
        });
    }

    /** Puts back the board's own values, unless the board has set others since, as it does in answer to a key. */
    void restore() {
        for (Shift shift : shifts) {
            if (shift.coordinate().get() == shift.shownValue()) {
                shift.coordinate().set(shift.trueValue());
            }
        }
        shifts.clear();
    }

    void forget() {
        steps.clear();
    }
}
