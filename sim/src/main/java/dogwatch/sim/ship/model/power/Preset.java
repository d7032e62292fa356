package dogwatch.sim.ship.model.power;

import java.util.List;
import java.util.stream.IntStream;

/** The four stored settings of the engineering panel. Each starts as given here, and the engineer may overwrite it. */
public enum Preset {
    CRUISE,
    BRACE,
    RUN,
    QUIET;

    /** Returns the preset's initial power and coolant, in the order of {@link Power#CONSUMERS}. */
    List<CircuitSetting> asBuilt() {
        return switch (this) {
            case CRUISE -> board(List.of(100, 60, 100, 60, 100), List.of(0, 0, 0, 0, 0));
            case BRACE -> board(List.of(50, 170, 100, 40, 100), List.of(0, 5, 0, 0, 0));
            case RUN -> board(List.of(160, 50, 100, 40, 100), List.of(4, 0, 0, 0, 0));
            case QUIET -> board(List.of(30, 30, 100, 0, 80), List.of(0, 0, 0, 0, 0));
        };
    }

    private static List<CircuitSetting> board(List<Integer> power, List<Integer> coolant) {
        return IntStream.range(0, Power.CONSUMERS.size())
                .mapToObj(index ->
                        new CircuitSetting(Power.CONSUMERS.get(index), power.get(index), coolant.get(index), false))
                .toList();
    }
}
