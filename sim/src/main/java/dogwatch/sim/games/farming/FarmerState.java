package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.offwatch.Item;
import org.jspecify.annotations.Nullable;

/** One farmer's state: where they are going, what they hold, and how long their current job has left. */
final class FarmerState {
    private static final Vec START = new Vec(4.5, 1.5);
    private static final Vec NEXT_IN_LINE = new Vec(0, 2);

    private final FarmingOptions.Work work;
    private Item seed;
    private boolean chosen;
    private Vec at;
    private boolean facingLeft;
    private boolean walking;
    private Vec heading = Vec.ZERO;
    private @Nullable Vec errand;
    private Tool tool = Tool.BUCKET;
    private int jobTicks = 1;
    private int busyTicks;
    private boolean swapping;
    private int water;

    FarmerState(FarmingOptions.Work work, int seat, Item seed) {
        this.work = work;
        this.seed = seed;
        at = START.plus(NEXT_IN_LINE.times(seat));
    }

    void consider(Item next, boolean settled) {
        seed = next;
        chosen = settled;
    }

    void steer(Vec way) {
        heading = way.equals(Vec.ZERO) ? way : way.times(1 / way.length());
        errand = null;
    }

    void send(Vec place) {
        heading = Vec.ZERO;
        errand = place;
    }

    void dropErrand() {
        errand = null;
    }

    void tick() {
        walking = false;
        if (busyTicks > 0) {
            busyTicks--;
            return;
        }
        double stride = work.walkSpeed() * Ticks.SECONDS;
        Vec next = errand == null ? GardenLayout.walkable(at.plus(heading.times(stride))) : at.towards(errand, stride);
        walking = !next.equals(at);
        face(next);
        at = next;
    }

    void face(Vec place) {
        facingLeft = place.x() == at.x() ? facingLeft : place.x() < at.x();
    }

    void take(Tool next) {
        tool = next;
        water = work.canHolds();
        occupy(work.swapSeconds(), true);
    }

    void useTool() {
        water -= tool == Tool.CAN ? 1 : 0;
        occupy(work.secondsWith(tool), false);
    }

    private void occupy(double seconds, boolean swap) {
        jobTicks = Ticks.of(seconds);
        busyTicks = jobTicks;
        swapping = swap;
        walking = false;
    }

    /** Fills the can if the farmer holds it by the trough and it is not full, and returns whether it did. */
    boolean fillCan() {
        boolean fills = tool == Tool.CAN && water < work.canHolds() && GardenLayout.byTheTrough(at);
        water = fills ? work.canHolds() : water;
        return fills;
    }

    FarmingView.Farmer seen() {
        return new FarmingView.Farmer(
                seed, chosen, at, facingLeft, walking, errand, tool, (double) busyTicks / jobTicks, swapping, water);
    }

    void digest(Digest out) {
        at.digest(out);
        heading.digest(out);
        out.add(seed).add(chosen).add(tool).add(busyTicks).add(water).add(errand != null);
        if (errand != null) {
            errand.digest(out);
        }
    }
}
