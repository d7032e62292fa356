package dogwatch.sim.games.seal;

import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Newsreel;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.seal.SealView.Happening;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Pressure Seal: the air, the torch and the patching tool. */
final class SealPlay implements Play<SealAction, SealView> {

    private final SealOptions options;
    private final SealOptions.Patching patching;
    private final Hull hull;
    private final Tearing tearing;
    private final int minorTicks;
    private final int majorTicks;
    private final SealView.Window window;
    private final List<SealView.Patch> patches = new ArrayList<>();
    private final Newsreel<SealView.Event> events = new Newsreel<>();
    private SealView.Torch torch;
    private SealView.@Nullable Tear tear;
    private @Nullable OpenLeak held;
    /** A click that was meant as its release may still be on the way. */
    private @Nullable OpenLeak justSealed;

    private int graceTicks;

    /** The keys of the leaks that the last shock sealed. A finger may already be on its way to one. */
    private final List<Integer> shockedSlots = new ArrayList<>();

    private int shockGraceTicks;
    private int wrongKeys;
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
        hull = new Hull(options.bursts(), BreachDealer.deal(options, hollows, drainFactor, rng));
        tearing = new Tearing(handicaps, setup.intensity(ModifierType.GLITCH), rng.split("tears"));
        double holdFactor = 1 + handicaps.longerHolds() * setup.intensity(ModifierType.DAMAGE);
        minorTicks = Ticks.of(patching.minorSeconds() * holdFactor);
        majorTicks = Ticks.of(patching.majorSeconds() * holdFactor);
        window = new SealView.Window(
                majorTicks - Ticks.of(patching.earlySeconds()), majorTicks + Ticks.of(patching.lateSeconds()));
        double lowPower = setup.intensity(ModifierType.LOW_POWER);
        double reach = handicaps.torchRadius() * (1 - handicaps.torchShrink() * lowPower);
        torch = new SealView.Torch(new Vec(1, SealView.HEIGHT).times(0.5), reach, lowPower > 0);
        openDueLeaks();
    }

    @Override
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
        if (!onSchematic(point)) {
            return Verdict.refuse("pressure_seal.refused.off_board");
        }
        torch = new SealView.Torch(point, torch.radius(), torch.dark());
        return Verdict.accept();
    }

    private static boolean onSchematic(Vec point) {
        return Numbers.inRange(point.x(), 0, 1) && Numbers.inRange(point.y(), 0, SealView.HEIGHT);
    }

    private Verdict pressAt(Vec point) {
        if (!onSchematic(point)) {
            return Verdict.refuse("pressure_seal.refused.off_board");
        }
        Optional<OpenLeak> under = hull.open().stream()
                .filter(leak -> place(leak).distanceTo(point) <= patching.targetRadius())
                .min(Comparator.comparingDouble(leak -> place(leak).distanceTo(point)));
        if (under.isEmpty() && justSealed != null && place(justSealed).distanceTo(point) <= patching.targetRadius()) {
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
            return press(leak, place(leak));
        }
        if ((justSealed != null && justSealed.slot == slot) || shockedSlots.contains(slot)) {
            return Verdict.refuse("pressure_seal.refused.already_sealed");
        }
        Verdict verdict = press(null, torch.at());
        if (verdict.accepted()) {
            // A slip costs little, but trying every key in turn empties the deck.
            wrongKeys++;
            lose(wrongKeys * patching.wrongKeyLoss());
            report(Happening.VENTED, torch.at());
        }
        return verdict;
    }

    private void lose(double air) {
        pressure = Math.max(options.criticalPressure(), pressure - air);
    }

    /** There is one tool, so any press ends the hold before it. */
    private Verdict press(@Nullable OpenLeak leak, Vec point) {
        if (jamTicks > 0) {
            return Verdict.refuse("pressure_seal.refused.jammed");
        }
        torch = new SealView.Torch(point, torch.radius(), torch.dark());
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
            report(Happening.PRESSED, place(leak));
        }
        return Verdict.accept();
    }

    private void release(OpenLeak leak) {
        held = null;
        if (!leak.is(Size.MAJOR) || !window.contains(leak.heldTicks)) {
            leak.heldTicks = (int) (leak.heldTicks * patching.keptShare());
            report(Happening.SLIPPED, place(leak));
            return;
        }
        wellTimed++;
        close(leak, Happening.WELL_TIMED);
        for (OpenLeak other : hull.open()) {
            if (other.is(Size.MINOR) && place(other).distanceTo(place(leak)) <= patching.shockRadius()) {
                close(other, Happening.SHOCK_SEALED);
                shockedSlots.add(other.slot);
                shockGraceTicks = Ticks.of(patching.graceSeconds());
            }
        }
    }

    private void close(OpenLeak leak, Happening how) {
        hull.close(leak);
        report(how, place(leak));
        if (leak.breach.real()) {
            patches.add(
                    new SealView.Patch(leak.id, leak.breach.site(), leak.breach.size(), how == Happening.WELL_TIMED));
        }
    }

    @Override
    public void tick() {
        tick++;
        jamTicks = Math.max(0, jamTicks - 1);
        tear = tearing.at(tick);
        lose(hull.drainPerSecond() * Ticks.SECONDS);
        if (justSealed != null && --graceTicks <= 0) {
            justSealed = null;
        }
        if (!shockedSlots.isEmpty() && --shockGraceTicks <= 0) {
            shockedSlots.clear();
        }
        hull.runTimer();
        keepHolding();
        fadeHollowLeaks();
        openDueLeaks();
    }

    private void keepHolding() {
        OpenLeak leak = held;
        if (leak != null && ++leak.heldTicks >= (leak.is(Size.MAJOR) ? window.lastTick() + 1 : minorTicks)) {
            held = null;
            justSealed = leak;
            graceTicks = Ticks.of(patching.graceSeconds());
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
        hull.openDue(tick).forEach(leak -> report(Happening.OPENED, place(leak)));
    }

    /** The one place where a leak is drawn, pressed, lit and reached by a shock. */
    private Vec place(OpenLeak leak) {
        Vec site = leak.breach.site();
        if (tear == null || !tear.covers(site)) {
            return site;
        }
        double margin = patching.targetRadius();
        return new Vec(Numbers.clamp(site.x() + tear.shift(), margin, 1 - margin), site.y());
    }

    /** The tool has a lamp of its own, so a leak that has been worked on stays known. */
    private boolean lit(OpenLeak leak) {
        return torch.lights(place(leak)) || leak.equals(held) || leak.heldTicks > 0;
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
                torch,
                tear,
                patching.targetRadius(),
                patching.shockRadius(),
                (double) jamTicks / Ticks.of(patching.fumbleSeconds()),
                hull.nextBurstShare(),
                tally(),
                events.recent());
    }

    private SealView.Leak shown(OpenLeak leak) {
        int slot = tear != null && tear.covers(leak.breach.site()) ? SealView.UNREADABLE : leak.slot;
        if (!lit(leak)) {
            return new SealView.Leak(leak.id, place(leak), slot, Size.UNLIT, 0, 0);
        }
        double progress = Math.min(1, (double) leak.heldTicks / closeTicks(leak));
        return new SealView.Leak(
                leak.id, place(leak), slot, leak.breach.size(), leak.breach.drain() * Breach.DRAIN_UNIT, progress);
    }

    private SealView.Tally tally() {
        SealOptions.Bursts plan = options.bursts();
        return new SealView.Tally(
                hull.left(Size.MINOR),
                plan.minors(),
                hull.left(Size.MAJOR),
                plan.majors(),
                hull.burstsLeft(),
                wellTimed,
                fumbles);
    }

    private SealGrader grader() {
        return new SealGrader(options, tally(), pressure);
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
        torch.at().digest(out);
        out.add(justSealed == null ? -1 : justSealed.id).add(graceTicks).add(wrongKeys);
        shockedSlots.forEach(slot -> out.add(slot.intValue()).add(shockGraceTicks));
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
