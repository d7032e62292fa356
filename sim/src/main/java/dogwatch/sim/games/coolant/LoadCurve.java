package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.List;

/** The reactor's load: light and heavy spells in turn, joined by ramps and generated only as far as the forecast. */
final class LoadCurve {
    private static final int STEP_TICKS = Ticks.of(CoolantView.FORECAST_STEP_SECONDS);
    private static final int HORIZON_TICKS = STEP_TICKS * (CoolantView.FORECAST_SAMPLES - 1);

    /** A ramp from one load to the next, which then holds until the end. */
    private record Spell(int start, int end, double from, double load) {}

    private final CoolantOptions.Load options;
    private final int graceTicks;
    private final int rampTicks;
    private final List<Spell> spells = new ArrayList<>();
    private Rng rng;
    private boolean heavy;
    private int now;

    LoadCurve(CoolantOptions.Load options, Rng rng) {
        this.options = options;
        this.rng = rng;
        this.graceTicks = Ticks.of(options.graceSeconds());
        this.rampTicks = Ticks.of(options.rampSeconds());
        this.heavy = rng.chance(0.5);
        spells.add(new Spell(0, graceTicks, 0, 0));
        dealAhead();
    }

    void tick() {
        now++;
        dealAhead();
        if (spells.get(0).end() <= now) {
            spells.remove(0);
        }
    }

    private void dealAhead() {
        while (last().end() <= now + HORIZON_TICKS) {
            double inset = rng.between(0, options.spread());
            double load = heavy ? options.highest() - inset : options.lowest() + inset;
            int hold = Ticks.of(rng.between(options.shortestSpellSeconds(), options.longestSpellSeconds()));
            spells.add(new Spell(last().end(), last().end() + rampTicks + hold, last().load(), load));
            heavy = !heavy;
        }
    }

    private Spell last() {
        return spells.get(spells.size() - 1);
    }

    double load() {
        return loadAt(now);
    }

    double graceSeconds() {
        return Ticks.toSeconds(Math.max(0, graceTicks - now));
    }

    List<Double> forecast() {
        List<Double> samples = new ArrayList<>(CoolantView.FORECAST_SAMPLES);
        for (int ahead = 0; ahead <= HORIZON_TICKS; ahead += STEP_TICKS) {
            samples.add(loadAt(now + ahead));
        }
        return samples;
    }

    private double loadAt(int tick) {
        int index = 0;
        while (spells.get(index).end() <= tick) {
            index++;
        }
        Spell spell = spells.get(index);
        double share = Math.min(1, (double) (tick - spell.start()) / rampTicks);
        return Numbers.lerp(spell.from(), spell.load(), share);
    }

    /** Re-randomises the spells that the forecast has not reached. */
    void redeal(Rng fresh) {
        rng = fresh;
    }

    void digest(Digest out) {
        out.add(now).add(heavy);
        spells.forEach(spell ->
                out.add(spell.start()).add(spell.end()).add(spell.from()).add(spell.load()));
        rng.digest(out);
    }
}
