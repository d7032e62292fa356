package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player of Pressure Seal sees. The schematic is 1 wide and {@link #HEIGHT} high.
 *
 * @param targetRadius how near a leak's centre a press must be
 * @param shockRadius how near a major's centre a minor's must be for a well-timed release to seal it too
 * @param fumbleShare how much of a jam is still to run, from 1 down to 0
 * @param nextBurstShare how much of the wait for the next burst has passed; 0 when none is to come
 */
public record SealView(
        Air air,
        List<Leak> leaks,
        List<Patch> patches,
        @Nullable Hold hold,
        Torch torch,
        @Nullable Tear tear,
        double targetRadius,
        double shockRadius,
        double fumbleShare,
        double nextBurstShare,
        Tally tally,
        List<RecentEvents.Report<Event>> events) {
    public static final double HEIGHT = 0.75;
    /** The columns of key slots. Slots are numbered row by row, and a leak takes the free one nearest its position. */
    public static final int SLOT_COLUMNS = 4;

    public static final int SLOT_ROWS = 3;
    public static final int SLOTS = SLOT_COLUMNS * SLOT_ROWS;
    /** The slot shown by a leak whose key a tear has made unreadable. */
    public static final int UNREADABLE = -1;

    public SealView {
        leaks = List.copyOf(leaks);
        patches = List.copyOf(patches);
        events = List.copyOf(events);
    }

    /** What a leak looks like. */
    public enum Size {
        MINOR,
        MAJOR,
        /** A false leak, which loses no air whatever drain it shows. */
        HOLLOW,
        /** A leak beyond the torch's light, of which only the position and the key show. */
        UNLIT
    }

    /** The pressure gauge, which falls from 100. The match fails at {@code critical}. */
    public record Air(double pressure, double critical, double drainPerSecond) {}

    /**
     * An open leak. The view lists them oldest first.
     *
     * @param at where it is drawn and pressed, a tear's shift included
     * @param drainPerSecond the drain that it shows; 0 when unlit
     * @param progress the share of its hold that is done
     */
    public record Leak(int id, Vec at, int slot, Size size, double drainPerSecond, double progress) {}

    /** A sealed leak. */
    public record Patch(int id, Vec at, Size size, boolean wellTimed) {}

    /**
     * The patch in progress. Its ring closes at {@code closeTicks}.
     *
     * @param window when a release is well timed; only a major leak has one
     */
    public record Hold(
            int leak, int ticks, int closeTicks, @Nullable Window window) {}

    /** The ticks of a hold at which a release is well timed, both ends included. */
    public record Window(int firstTick, int lastTick) {
        public boolean contains(int ticks) {
            return ticks >= firstTick && ticks <= lastTick;
        }
    }

    /** The torch. Unless {@code dark} is set, the whole schematic is lit and the radius does not matter. */
    public record Torch(Vec at, double radius, boolean dark) {
        public boolean lights(Vec place) {
            return !dark || at.distanceTo(place) <= radius;
        }
    }

    /** A band of the schematic that has slid sideways, and the leaks in it too. */
    public record Tear(double top, double bottom, double shift) {
        public boolean covers(Vec place) {
            return place.y() >= top && place.y() < bottom;
        }
    }

    /** The running totals. Leaks that are left include those yet to open. */
    public record Tally(
            int minorsLeft, int minors, int majorsLeft, int majors, int burstsLeft, int wellTimed, int fumbles) {}

    /** Something that has just happened. */
    public record Event(Happening what, Vec at) {}

    /** The kinds of event. */
    public enum Happening {
        OPENED,
        PRESSED,
        SLIPPED,
        SEALED,
        WELL_TIMED,
        SHOCK_SEALED,
        HOLLOW_PATCHED,
        HOLLOW_FADED,
        FUMBLED,
        VENTED
    }
}
