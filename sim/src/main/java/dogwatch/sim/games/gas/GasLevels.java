package dogwatch.sim.games.gas;

import dogwatch.sim.engine.Digest;
import java.util.List;

/**
 * Where the gas is at one moment.
 *
 * @param drawn how many measures have left each bottle
 * @param scrubs how many times the scrubber has been used
 */
public record Contents(List<Integer> drawn, Mix cabin, Mix tankA, Mix tankB, int scrubs) {
    public Contents {
        drawn = List.copyOf(drawn);
    }

    public Mix in(Tank tank) {
        return switch (tank) {
            case CABIN -> cabin;
            case A -> tankA;
            case B -> tankB;
        };
    }

    Contents with(Tank tank, Mix mix) {
        return new Contents(
                drawn,
                tank == Tank.CABIN ? mix : cabin,
                tank == Tank.A ? mix : tankA,
                tank == Tank.B ? mix : tankB,
                scrubs);
    }

    Contents afterDrawing(int bottle) {
        Integer[] counts = drawn.toArray(new Integer[0]);
        counts[bottle] += 1;
        return new Contents(List.of(counts), cabin, tankA, tankB, scrubs);
    }

    Contents afterScrubbing() {
        return new Contents(drawn, cabin, tankA, tankB, scrubs + 1);
    }

    void digest(Digest out) {
        drawn.forEach(count -> out.add(count.intValue()));
        cabin.digest(out);
        tankA.digest(out);
        tankB.digest(out);
        out.add(scrubs);
    }
}
