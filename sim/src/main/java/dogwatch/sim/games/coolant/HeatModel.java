package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.coolant.CoolantView.LoopState;

/** The heat in the core and in the secondary loop, and the one pump that moves it. */
final class HeatModel {
    static final double HOTTEST = 100;

    private final CoolantOptions options;
    private final CoolantView.Pump pump;
    private double core;
    private double loop;

    HeatModel(CoolantOptions options, double pumpStrength) {
        this.options = options;
        this.pump = new CoolantView.Pump(
                pumpStrength,
                options.core().primaryPower() * pumpStrength,
                options.loop().ventPower() * pumpStrength);
        this.core = options.core().start();
        this.loop = options.loop().start();
    }

    void tick(double heating, Valves valves) {
        double cooling = cooling(valves);
        double venting = valves.flows().secondary() * pump.ventPower();
        core = Numbers.clamp(
                core + (heating - cooling) * Ticks.SECONDS, options.core().coldest(), HOTTEST);
        loop = Numbers.clamp(loop + (cooling - venting) * options.loop().gain() * Ticks.SECONDS, 0, HOTTEST);
    }

    double cooling(Valves valves) {
        return valves.flows().primary() * pump.primaryPower() * efficiency();
    }

    /** Returns the extra heat that a hot core makes, which keeps any fixed valve setting from staying balanced. */
    double runaway() {
        return options.core().runaway()
                * Math.max(0, core - options.goal().green().centre());
    }

    double efficiency() {
        CoolantOptions.Loop tuning = options.loop();
        double fade = Math.min(1, tuning.working().excess(loop) / tuning.fadeDegrees());
        return Numbers.lerp(1, tuning.weakest(), fade);
    }

    LoopState loopState() {
        TemperatureBand working = options.loop().working();
        if (working.holds(loop)) {
            return LoopState.WORKING;
        }
        return loop < working.low() ? LoopState.ICING : LoopState.BOILING;
    }

    CoolantView.Pump pump() {
        return pump;
    }

    double core() {
        return core;
    }

    double loop() {
        return loop;
    }

    void digest(Digest out) {
        out.add(core).add(loop);
    }
}
