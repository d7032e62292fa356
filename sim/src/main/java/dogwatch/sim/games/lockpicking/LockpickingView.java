package dogwatch.sim.games.lockpicking;

import dogwatch.sim.offwatch.Goods;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the picker sees.
 *
 * @param clip the shape of the one in hand
 * @param wear the points of bending that it has had
 * @param clipsLeft with the one in hand
 * @param snaps how many of those that are gone broke
 * @param tries every answered try, oldest first
 * @param code only once the lock is open or the clips are gone
 * @param contents empty until the lock is open
 */
public record LockpickingView(
        ClipShape clip,
        int wear,
        int strength,
        int clipsLeft,
        int clipsUsed,
        int snaps,
        List<Tried> tries,
        boolean open,
        @Nullable ClipShape code,
        List<Goods> contents) {
    /** A shape and the lock's answer to it. */
    public record Tried(ClipShape bend, TryResult answer) {}

    public int pins() {
        return clip.values().size();
    }

    public boolean tried(ClipShape bend) {
        return tries.stream().anyMatch(earlier -> earlier.bend().equals(bend));
    }

    public boolean wouldSnap(ClipShape bend) {
        return wear + clip.costTo(bend) > strength;
    }

    /** A straight clip is as good as a new one, and the last has none to follow it. */
    public boolean canChangeClip() {
        return wear > 0 && clipsLeft > 1;
    }
}
