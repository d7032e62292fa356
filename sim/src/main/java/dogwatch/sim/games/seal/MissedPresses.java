package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tracks presses that hit no leak. One that is only a little late is forgiven, and each wrong key costs more. */
final class MissedPresses {
    private static final int NO_LEAK = -1;

    private final SealOptions.Patching patching;

    /** The leak that has just sealed itself, for which a click meant as its release may still arrive. */
    private @Nullable OpenLeak justSealed;

    private int graceTicks;

    /** The keys of the leaks that the last shock sealed. A finger may already be on its way to one. */
    private final List<Integer> shockedSlots = new ArrayList<>();

    private int shockGraceTicks;
    private int wrongKeys;

    MissedPresses(SealOptions.Patching patching) {
        this.patching = patching;
    }

    void sealedByHolding(OpenLeak leak) {
        justSealed = leak;
        graceTicks = Ticks.of(patching.graceSeconds());
    }

    void sealedByShock(OpenLeak leak) {
        shockedSlots.add(leak.slot);
        shockGraceTicks = Ticks.of(patching.graceSeconds());
    }

    Optional<OpenLeak> justSealed() {
        return Optional.ofNullable(justSealed);
    }

    boolean forgives(int slot) {
        return (justSealed != null && justSealed.slot == slot) || shockedSlots.contains(slot);
    }

    /** Counts a wrong key, and returns the air that it costs. One slip is cheap, but trying every key is fatal. */
    double countWrongKey() {
        wrongKeys++;
        return wrongKeys * patching.wrongKeyLoss();
    }

    void tick() {
        if (justSealed != null && --graceTicks <= 0) {
            justSealed = null;
        }
        if (!shockedSlots.isEmpty() && --shockGraceTicks <= 0) {
            shockedSlots.clear();
        }
    }

    void digest(Digest out) {
        out.add(justSealed == null ? NO_LEAK : justSealed.id).add(graceTicks).add(wrongKeys);
        shockedSlots.forEach(slot -> out.add(slot.intValue()).add(shockGraceTicks));
    }
}
