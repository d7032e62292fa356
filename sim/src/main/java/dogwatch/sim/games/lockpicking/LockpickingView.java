package dogwatch.sim.games.lockpicking;

import dogwatch.sim.offwatch.Goods;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player sees of a lock.
 *
 * @param clip the shape of the clip in hand
 * @param wear the points of bending that it has had
 * @param clipsLeft the clips left, including the one in hand
 * @param snaps how many of the used clips broke
 * @param tries every answered try, oldest first
 * @param code null until the lock is open or the clips are gone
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

    /** Returns whether the clip can be changed, which needs it to be worn and another to be left. */
    public boolean canChangeClip() {
        return wear > 0 && clipsLeft > 1;
    }
}
