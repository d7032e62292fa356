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
 * @param carelessToJam how many careless tries jam the lock, or 0 if it has no guard
 * @param careless how many tries the guard has counted as careless
 * @param tries every answered try, oldest first
 * @param code null until the lock is open or jammed, or the clips are gone
 * @param contents empty until the lock is open
 */
public record LockpickingView(
        ClipShape clip,
        int wear,
        int strength,
        int clipsLeft,
        int clipsUsed,
        int snaps,
        int carelessToJam,
        int careless,
        List<Tried> tries,
        boolean open,
        @Nullable ClipShape code,
        List<Goods> contents) {
    /** A shape and the lock's answer to it. */
    public record Tried(ClipShape bend, TryResult answer) {
        /** Returns whether a lock with this code would have given the answer. */
        boolean allows(ClipShape code) {
            return TryResult.of(code.values(), bend.values()).equals(answer);
        }
    }

    public int pins() {
        return clip.values().size();
    }

    public boolean tried(ClipShape bend) {
        return tries.stream().anyMatch(earlier -> earlier.bend().equals(bend));
    }

    public boolean guarded() {
        return carelessToJam > 0;
    }

    /** Returns whether the lock is guarded, and an earlier answer shows that the shape cannot be its code. */
    public boolean wouldBeCareless(ClipShape bend) {
        return guarded() && !tries.stream().allMatch(earlier -> earlier.allows(bend));
    }

    public boolean wouldJam(ClipShape bend) {
        return wouldBeCareless(bend) && careless + 1 == carelessToJam;
    }

    public boolean wouldSnap(ClipShape bend) {
        return wear + clip.costTo(bend) > strength;
    }

    /** Returns whether the clip can be changed, which needs it to be worn and another to be left. */
    public boolean canChangeClip() {
        return wear > 0 && clipsLeft > 1;
    }
}
