package dogwatch.sim.games.fishing;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.offwatch.FishingWater;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an angler sees. Positions are in the water: x runs from the left edge of the view, and y down from the surface.
 *
 * @param seat whose view it is
 * @param top the depth at the top edge of the view
 * @param speed how fast the view sinks; negative on the way up
 * @param veil from 0 to 1, how far the picture is hidden while the view jumps
 * @param secondsLeft the time left to cast, or at the bottom; 0 at any other stage
 * @param obstacles only those in or just beyond the view, as with the fish
 */
public record FishingView(
        int seat,
        FishingWater water,
        double floor,
        Stage stage,
        double top,
        double speed,
        double veil,
        double secondsLeft,
        Supplies supplies,
        List<Angler> anglers,
        List<Obstacle> obstacles,
        List<Fish> fish) {
    public static final double WIDTH = 1206;
    public static final double HEIGHT = 680;
    public static final double UNITS_PER_METRE = 30;
    public static final double HOOK_RADIUS = 13;

    /** How near a hook can come to any edge of the view. */
    public static final double EDGE = 36;

    /** The top of the view when it is as high as it goes. */
    public static final double SKY = -270;

    /** Where a hook hangs before the cast. */
    public static final double DANGLING = -60;

    /** How much of the ground shows when the view is as low as it goes. */
    public static final double SEABED = 70;

    /** What the view is doing. */
    public enum Stage {
        /** At the surface, waiting for a cast. */
        READY,
        SINKING,
        BOTTOM,
        /** Going to the deepest catch, which is about to rise. */
        TURNING,
        RISING,
        /** Going back to the surface, with no hook in play. */
        WINDING
    }

    /** What has become of a hook in this cast. */
    public enum State {
        /** The kit has no hook left for this angler. */
        NO_HOOK,
        DRY,
        SEEKING,
        /** The hook has a fish, and waits where it is until it can rise. */
        WAITING,
        RISING,
        LANDED,
        SNAGGED,
        /** The hook reached the bottom and caught nothing there. */
        EMPTY;

        /** Returns whether the angler can steer the hook in this state. */
        public boolean steerable() {
            return this == SEEKING || this == RISING;
        }
    }

    /**
     * The hooks and casts of the trip.
     *
     * @param hooks how many are left, those on the lines included
     */
    public record Supplies(int hooks, double hookSpeed, int castsMade, int casts) {}

    /**
     * One angler and their hook.
     *
     * @param push how the keys are moving the hook
     * @param fish the fish on the hook, or the one that was when it was landed or snagged
     * @param waitSeconds how much longer the catch will wait for the other hook
     * @param shielded whether the hook has just started to rise, and cannot snag
     * @param landed the fish landed over the whole trip, which {@code hooksLost} also covers
     */
    public record Angler(
            State state,
            double rodX,
            Vec at,
            Vec push,
            @Nullable Fish fish,
            double waitSeconds,
            boolean shielded,
            List<Fish> landed,
            int hooksLost) {}

    public Angler own() {
        return anglers.get(seat);
    }

    public List<Fish> landed() {
        return anglers.stream().flatMap(angler -> angler.landed().stream()).toList();
    }

    /** Converts a depth to whole metres, never less than 0. */
    public static int metres(double depth) {
        return (int) Math.max(0, Math.round(depth / UNITS_PER_METRE));
    }
}
