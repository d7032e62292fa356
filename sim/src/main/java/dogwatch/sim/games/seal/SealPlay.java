package dogwatch.sim.games.seal;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.seal.SealView.Happening;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Pressure Seal: the air and the patching tool. */
final class SealPlay implements Play<SealAction, SealView> {

    private final SealOptions options;
    private final SealOptions.Patching patching;
    private final HullLeaks hull;
    private final VisibleHull visibleHull;
    private final MissedPresses misses;
    private final int minorTicks;
    private final int majorTicks;
    private final SealView.Window window;
    private final List<SealView.Patch> patches = new ArrayList<>();
    private final RecentEvents<SealView.Event> events = new RecentEvents<>();
    private @Nullable OpenLeak held;
    private double pressure = SealGrader.FULL_PRESSURE;
    private int tick;
    private int jamTicks;
    private int fumbles;
    private int wellTimed;

    SealPlay(Setup<SealOptions> setup, Rng rng) {
        options = setup.options();
        patching = options.patching();
        SealOptions.Handicaps handicaps = options.handicaps();
        int hollows = (int) Math.ceil(handicaps.hollowLeaks() * setup.intensity(ModifierType.JAMMING));
        double drainFactor = 1 + handicaps.fasterDrain() * setup.intensity(ModifierType.STRESS);
        hull = new HullLeaks(options.bursts(), LeakDealer.deal(options, hollows, drainFactor, rng));
        visibleHull = new VisibleHull(setup, rng.split("tears"));
        misses = new MissedPresses(patching);
        double holdFactor = 1 + handicaps.longerHolds() * setup.intensity(ModifierType.DAMAGE);
        minorTicks = Ticks.of(patching.minorSeconds() * holdFactor);
        majorTicks = Ticks.of(patching.majorSeconds() * holdFactor);
        window = new SealView.Window(
                majorTicks - Ticks.of(patching.earlySeconds()), majorTicks + Ticks.of(patching.lateSeconds()));
        openDueLeaks();
    }

    @Override
    @Exhaustive(value = SealAction.class, otherwise = SealAction.Release.class)
    public Verdict act(Seat seat, SealAction action) {
        if (action instanceof SealAction.Aim aim) {
            return aim(new Vec(aim.x(), aim.y()));
        }
        if (action instanceof SealAction.PressAt press) {
            return pressAt(new Vec(press.x(), press.y()));
        }
        if (action instanceof SealAction.PressKey press) {
            return pressKey(press.slot());
        }
        if (held == null || (action instanceof SealAction.ReleaseKey key && key.slot() != held.slot)) {
            return Verdict.refuse("pressure_seal.refused.not_held");
        }
        if (action instanceof SealAction.LetGo) {
            held = null;
        } else {
            release(held);
        }
        return Verdict.accept();
    }

    private Verdict aim(Vec point) {
        if (!VisibleHull.contains(point)) {
            return Verdict.refuse("pressure_seal.refused.off_board");
        }
        visibleHull.aim(point);
        return Verdict.accept();
    }

    private Verdict pressAt(Vec point) {
        if (!VisibleHull.contains(point)) {
            return Verdict.refuse("pressure_seal.refused.off_board");
        }
        Optional<OpenLeak> under = hull.open().stream()
                .filter(leak -> visibleHull.hits(point, leak))
                .min(Comparator.comparingDouble(leak -> visibleHull.place(leak).distanceTo(point)));
        if (under.isEmpty()
                && misses.justSealed()
                        .filter(leak -> visibleHull.hits(point, leak))
                        .isPresent()) {
            return Verdict.refuse("pressure_seal.refused.already_sealed");
        }
        return press(under.orElse(null), point);
    }

    private Verdict pressKey(int slot) {
        if (slot < 0 || slot >= SealView.SLOTS) {
            return Verdict.refuse("pressure_seal.refused.no_such_key");
        }
        OpenLeak leak = hull.inSlot(slot).orElse(null);
        if (leak != null) {
            return press(leak, visibleHull.place(leak));
        }
        if (misses.forgives(slot)) {
            return Verdict.refuse("pressure_seal.refused.already_sealed");
        }
        Verdict verdict = press(null, visibleHull.torch().at());
        if (verdict.accepted()) {
            lose(misses.countWrongKey());
            report(Happening.VENTED, visibleHull.torch().at());
        }
        return verdict;
    }

    private void lose(double air) {
        pressure = Math.max(options.criticalPressure(), pressure - air);
    }

    /** Handles a press. There is only one tool, so any press ends the hold before it. */
    private Verdict press(@Nullable OpenLeak leak, Vec point) {
        if (jamTicks > 0) {
            return Verdict.refuse("pressure_seal.refused.jammed");
        }
        visibleHull.aim(point);
        OpenLeak before = held;
        if (before != null) {
            release(before);
        }
        if (leak == null) {
            jamTicks = Ticks.of(patching.fumbleSeconds());
            fumbles++;
            report(Happening.FUMBLED, point);
        } else if (!leak.equals(before) && hull.open().contains(leak)) {
            held = leak;
            report(Happening.PRESSED, visibleHull.place(leak));
        }
        return Verdict.accept();
    }

    private void release(OpenLeak leak) {
        held = null;
        if (!leak.is(Size.MAJOR) || !window.contains(leak.heldTicks)) {
            leak.heldTicks = (int) (leak.heldTicks * patching.keptShare());
            report(Happening.SLIPPED, visibleHull.place(leak));
            return;
        }
        wellTimed++;
        close(leak, Happening.WELL_TIMED);
        for (OpenLeak other : hull.open()) {
            if (other.is(Size.MINOR)
                    && visibleHull.place(other).distanceTo(visibleHull.place(leak)) <= patching.shockRadius()) {
                close(other, Happening.SHOCK_SEALED);
                misses.sealedByShock(other);
            }
        }
    }

    private void close(OpenLeak leak, Happening how) {
        hull.close(leak);
        report(how, visibleHull.place(leak));
        if (leak.breach.real()) {
            patches.add(
                    new SealView.Patch(leak.id, leak.breach.site(), leak.breach.size(), how == Happening.WELL_TIMED));
        }
    }

    @Override
    public void tick() {
        tick++;
        jamTicks = Math.max(0, jamTicks - 1);
        visibleHull.advanceTo(tick);
        lose(hull.drainPerSecond() * Ticks.SECONDS);
        misses.tick();
        hull.runTimer();
        keepHolding();
        fadeHollowLeaks();
        openDueLeaks();
    }

    private void keepHolding() {
        OpenLeak leak = held;
        if (leak != null && ++leak.heldTicks >= (leak.is(Size.MAJOR) ? window.lastTick() + 1 : minorTicks)) {
            held = null;
            misses.sealedByHolding(leak);
            close(leak, leak.breach.real() ? Happening.SEALED : Happening.HOLLOW_PATCHED);
        }
    }

    private void fadeHollowLeaks() {
        int lifeTicks = Ticks.of(options.handicaps().hollowSeconds());
        for (OpenLeak leak : hull.open()) {
            if (leak.is(Size.HOLLOW) && !leak.equals(held) && tick - leak.openedAt >= lifeTicks) {
                close(leak, Happening.HOLLOW_FADED);
            }
        }
    }

    private void report(Happening what, Vec at) {
        events.add(new SealView.Event(what, at));
    }

    private void openDueLeaks() {
        hull.openDue(tick).forEach(leak -> report(Happening.OPENED, visibleHull.place(leak)));
    }

    /** Returns whether a leak is lit. The tool has its own lamp, so a leak that has been worked on stays lit. */
    private boolean lit(OpenLeak leak) {
        return visibleHull.lights(leak) || leak.equals(held) || leak.heldTicks > 0;
    }

    private int closeTicks(OpenLeak leak) {
        return leak.is(Size.MAJOR) ? majorTicks : minorTicks;
    }

    @Override
    public SealView view(Seat seat) {
        SealView.Hold hold = held == null
                ? null
                : new SealView.Hold(held.id, held.heldTicks, closeTicks(held), held.is(Size.MAJOR) ? window : null);
        return new SealView(
                new SealView.Air(pressure, options.criticalPressure(), hull.drainPerSecond()),
                hull.open().stream().map(this::shown).toList(),
                patches,
                hold,
                visibleHull.torch(),
                visibleHull.tear(),
                patching.targetRadius(),
                patching.shockRadius(),
                (double) jamTicks / Ticks.of(patching.fumbleSeconds()),
                hull.nextBurstShare(),
                hull.tally(wellTimed, fumbles),
                events.recent());
    }

    private SealView.Leak shown(OpenLeak leak) {
        int slot = visibleHull.slotShown(leak);
        if (!lit(leak)) {
            return new SealView.Leak(leak.id, visibleHull.place(leak), slot, Size.UNLIT, 0, 0);
        }
        double progress = Math.min(1, (double) leak.heldTicks / closeTicks(leak));
        return new SealView.Leak(
                leak.id,
                visibleHull.place(leak),
                slot,
                leak.breach.size(),
                leak.breach.drain() * DealtLeak.DRAIN_UNIT,
                progress);
    }

    private SealGrader grader() {
        return new SealGrader(options, hull.tally(wellTimed, fumbles), pressure);
    }

    @Override
    public Optional<Result> result() {
        if (pressure <= options.criticalPressure()) {
            return Optional.of(grader().vented());
        }
        return patches.size() == options.bursts().leaks() ? Optional.of(grader().sealed()) : Optional.empty();
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : grader().timedOut();
    }

    @Override
    public void digest(Digest out) {
        hull.digest(out);
        visibleHull.torch().at().digest(out);
        misses.digest(out);
        out.add(held == null ? -1 : held.id)
                .add(pressure)
                .add(tick)
                .add(jamTicks)
                .add(fumbles)
                .add(wellTimed);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        return hull.redeal(hull.open().stream().filter(leak -> !lit(leak)).toList(), rng);
    }
}
