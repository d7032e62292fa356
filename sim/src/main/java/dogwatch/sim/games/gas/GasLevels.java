package dogwatch.sim.games.gas;

import dogwatch.sim.engine.Digest;
import java.util.List;

/**
 * Where the gas is at one moment.
 *
 * @param drawn how many measures have left each bottle
 * @param scrubs how many times the scrubber has been used
 */
public record GasLevels(List<Integer> drawn, GasAmount cabin, GasAmount tankA, GasAmount tankB, int scrubs) {
    public GasLevels {
        drawn = List.copyOf(drawn);
    }

    public GasAmount in(Tank tank) {
        return switch (tank) {
            case CABIN -> cabin;
            case A -> tankA;
            case B -> tankB;
        };
    }

    GasLevels with(Tank tank, GasAmount mix) {
        return new GasLevels(
                drawn,
                tank == Tank.CABIN ? mix : cabin,
                tank == Tank.A ? mix : tankA,
                tank == Tank.B ? mix : tankB,
                scrubs);
    }

    GasLevels afterDrawing(int bottle) {
        Integer[] counts = drawn.toArray(new Integer[0]);
        counts[bottle] += 1;
        return new GasLevels(List.of(counts), cabin, tankA, tankB, scrubs);
    }

    GasLevels afterScrubbing() {
        return new GasLevels(drawn, cabin, tankA, tankB, scrubs + 1);
    }

    void digest(Digest out) {
        drawn.forEach(count -> out.add(count.intValue()));
        cabin.digest(out);
        tankA.digest(out);
        tankB.digest(out);
        out.add(scrubs);
    }
}
