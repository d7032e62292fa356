package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The leaks that are open and those still to come, with the timer that brings the next burst. */
final class HullLeaks {
    private final SealOptions.Bursts plan;
    private final List<DealtLeak> coming;
    private final List<OpenLeak> open = new ArrayList<>();
    private int burstsBegun = 1;
    private int ticksToBurst;
    private int opened;

    HullLeaks(SealOptions.Bursts plan, List<DealtLeak> breaches) {
        this.plan = plan;
        this.coming = new ArrayList<>(breaches);
        this.ticksToBurst = Ticks.of(plan.everySeconds());
    }

    /** Returns a copy of the open leaks, oldest first. */
    List<OpenLeak> open() {
        return List.copyOf(open);
    }

    void close(OpenLeak leak) {
        open.remove(leak);
        if (open.stream().noneMatch(other -> other.breach.real())) {
            ticksToBurst = Math.min(ticksToBurst, Ticks.of(plan.afterClearSeconds()));
        }
    }

    void runTimer() {
        if (burstsLeft() > 0 && --ticksToBurst == 0) {
            burstsBegun++;
            ticksToBurst = Ticks.of(plan.everySeconds());
        }
    }

    /** Opens the leaks that are due, and returns them. While the schematic is full, the rest wait. */
    List<OpenLeak> openDue(int tick) {
        List<OpenLeak> fresh = new ArrayList<>();
        while (!coming.isEmpty() && coming.get(0).burst() < burstsBegun && hasRoomFor(coming.get(0))) {
            DealtLeak breach = coming.remove(0);
            OpenLeak leak = new OpenLeak(opened++, freeSlotNearest(breach.site()), tick, breach);
            open.add(leak);
            fresh.add(leak);
        }
        return fresh;
    }

    /** Returns whether a leak can open. Hollow leaks do not count towards the limit, or they would delay real ones. */
    private boolean hasRoomFor(DealtLeak breach) {
        long real = open.stream().filter(leak -> leak.breach.real()).count();
        return open.size() < SealView.SLOTS && (!breach.real() || real < plan.mostOpen());
    }

    private int freeSlotNearest(Vec site) {
        return IntStream.range(0, SealView.SLOTS)
                .filter(slot -> inSlot(slot).isEmpty())
                .boxed()
                .min(Comparator.comparingDouble(slot -> home(slot).distanceTo(site)))
                .orElseThrow();
    }

    private static Vec home(int slot) {
        Vec key = new Cell(slot % SealView.SLOT_COLUMNS, slot / SealView.SLOT_COLUMNS).centre();
        return new Vec(key.x() / SealView.SLOT_COLUMNS, key.y() / SealView.SLOT_ROWS * SealView.HEIGHT);
    }

    Optional<OpenLeak> inSlot(int slot) {
        return open.stream().filter(leak -> leak.slot == slot).findFirst();
    }

    double drainPerSecond() {
        int drain = 0;
        for (OpenLeak leak : open) {
            drain += leak.breach.real() ? leak.breach.drain() : 0;
        }
        return drain * DealtLeak.DRAIN_UNIT;
    }

    SealView.Tally tally(int wellTimed, int fumbles) {
        return new SealView.Tally(
                left(SealView.Size.MINOR),
                plan.minors(),
                left(SealView.Size.MAJOR),
                plan.majors(),
                burstsLeft(),
                wellTimed,
                fumbles);
    }

    /** Counts the leaks of a size that are open or still to come. */
    private int left(SealView.Size size) {
        return (int) (open.stream().filter(leak -> leak.is(size)).count()
                + coming.stream().filter(breach -> breach.size() == size).count());
    }

    private int burstsLeft() {
        return plan.count() - burstsBegun;
    }

    double nextBurstShare() {
        return burstsLeft() == 0 ? 0 : 1 - (double) ticksToBurst / Ticks.of(plan.everySeconds());
    }

    /** Shuffles the sizes and drains among the leaks to come, and among the given open ones. */
    boolean redeal(List<OpenLeak> unseen, Rng rng) {
        Iterator<DealtLeak> future = rng.shuffled(coming).iterator();
        coming.replaceAll(breach -> future.next().inPlaceOf(breach));
        Iterator<DealtLeak> present =
                rng.shuffled(unseen.stream().map(leak -> leak.breach).toList()).iterator();
        unseen.forEach(leak -> leak.breach = present.next().inPlaceOf(leak.breach));
        return coming.size() > 1 || unseen.size() > 1;
    }

    void digest(Digest out) {
        out.add(burstsBegun).add(ticksToBurst).add(opened).add(open.size());
        open.forEach(leak -> leak.digest(out));
        coming.forEach(breach -> breach.digest(out));
    }
}
