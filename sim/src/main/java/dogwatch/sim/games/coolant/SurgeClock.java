package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.coolant.CoolantView.SurgeState;

/** Schedules the surges and their warnings. */
final class SurgeClock {
    private final CoolantOptions.Surges options;
    private final double heat;
    private final int warningTicks;
    private Rng rng;
    private int ticksToStart;
    private int ticksToEnd;
    private int count;

    SurgeClock(Setup<CoolantOptions> setup, Rng rng) {
        CoolantOptions.Handicaps handicaps = setup.options().handicaps();
        this.options = setup.options().surges();
        this.rng = rng;
        this.heat = options.heat() * (1 + handicaps.extraSurge() * setup.intensity(ModifierType.STRESS));
        double warningShare = 1 - handicaps.warningCut() * setup.intensity(ModifierType.JAMMING);
        this.warningTicks = Ticks.of(options.warningSeconds() * warningShare);
        this.ticksToStart = Ticks.of(setup.options().load().graceSeconds()) + gapTicks();
    }

    void tick() {
        ticksToEnd = Math.max(0, ticksToEnd - 1);
        ticksToStart--;
        if (ticksToStart <= 0) {
            count++;
            ticksToEnd = Ticks.of(options.seconds());
            ticksToStart = gapTicks();
        }
    }

    private int gapTicks() {
        return Ticks.of(options.gapSeconds() * (1 + rng.between(-options.gapSpread(), options.gapSpread())));
    }

    /** Returns the heat that a surge is currently adding. */
    double heat() {
        return ticksToEnd > 0 ? heat : 0;
    }

    CoolantView.Surge alarm() {
        if (ticksToEnd > 0) {
            return new CoolantView.Surge(
                    SurgeState.SURGING, Ticks.toSeconds(ticksToEnd), heat, options.seconds(), count);
        }
        return announced()
                ? new CoolantView.Surge(
                        SurgeState.WARNING, Ticks.toSeconds(ticksToStart), heat, options.seconds(), count)
                : new CoolantView.Surge(SurgeState.CALM, 0, heat, options.seconds(), count);
    }

    private boolean announced() {
        return ticksToStart <= warningTicks;
    }

    /** Re-randomises the time of every surge that has not been announced. */
    void redeal(Rng fresh) {
        rng = fresh;
        if (!announced()) {
            ticksToStart = gapTicks();
        }
    }

    void digest(Digest out) {
        out.add(ticksToStart).add(ticksToEnd).add(count);
        rng.digest(out);
    }
}
