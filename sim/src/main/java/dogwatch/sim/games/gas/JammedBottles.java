package dogwatch.sim.games.gas;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The bottles whose contents jamming hides. Each shows them once its valve has been selected for a moment. */
final class JammedBottles {
    private final int readTicks;
    private Manifold real;
    private Manifold shown;
    private List<Integer> unread;
    private int reading = -1;
    private int ticksRead;

    JammedBottles(Manifold manifold, int count, int readTicks, Rng rng) {
        this.readTicks = readTicks;
        real = manifold;
        unread = rng
                .shuffled(IntStream.range(0, manifold.bottles().size()).boxed().toList())
                .stream()
                .limit(count)
                .toList();
        shown = replacingUnread(manifold, unread, () -> GasAmount.EMPTY);
    }

    private static Manifold replacingUnread(Manifold manifold, List<Integer> unread, Supplier<GasAmount> measure) {
        List<List<GasAmount>> bottles = new ArrayList<>(manifold.bottles());
        for (int bottle : unread) {
            bottles.set(
                    bottle,
                    Stream.generate(measure).limit(bottles.get(bottle).size()).toList());
        }
        return manifold.withBottles(bottles);
    }

    Manifold real() {
        return real;
    }

    Manifold shown() {
        return shown;
    }

    List<Integer> unread() {
        return unread;
    }

    double readShare() {
        return (double) ticksRead / readTicks;
    }

    /** Reads the selected valve's bottle for one tick, and returns whether that has revealed it. */
    boolean read(Valve selected) {
        int bottle = selected instanceof Valve.Tap tap && unread.contains(tap.bottle()) ? tap.bottle() : -1;
        ticksRead = bottle >= 0 && bottle == reading ? ticksRead + 1 : 0;
        reading = bottle;
        if (ticksRead < readTicks) {
            return false;
        }
        reveal(selected);
        return true;
    }

    void reveal(Valve valve) {
        if (valve instanceof Valve.Tap tap && unread.contains(tap.bottle())) {
            unread = Lists.without(unread, bottle -> bottle == tap.bottle());
            shown = replacingUnread(real, unread, () -> GasAmount.EMPTY);
            ticksRead = 0;
        }
    }

    boolean redeal(Rng rng) {
        real = replacingUnread(real, unread, () -> new GasAmount(rng.nextInt(3), 1 + rng.nextInt(2), 0));
        return !unread.isEmpty();
    }

    void digest(Digest out) {
        real.digest(out);
        unread.forEach(bottle -> out.add(bottle.intValue()));
        out.add(reading).add(ticksRead);
    }
}
