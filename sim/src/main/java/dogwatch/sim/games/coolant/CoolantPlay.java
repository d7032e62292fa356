package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Jitter;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.Optional;

/** The rules of one match of Coolant Balancing. */
final class CoolantPlay implements Play<CoolantAction, CoolantView> {
    private final CoolantOptions options;
    private final LoadCurve load;
    private final SurgeClock surges;
    private final HeatModel heatModel;
    private final CoolantGrader tally;
    private final Delay<Valves> valveLag;
    private final Jitter coreJitter;
    private final Jitter loopJitter;
    private Valves levers = Valves.SHUT;
    private Valves valves = Valves.SHUT;

    CoolantPlay(Setup<CoolantOptions> setup, Rng rng) {
        options = setup.options();
        CoolantOptions.Handicaps handicaps = options.handicaps();
        load = new LoadCurve(options.load(), rng.split("load"));
        surges = new SurgeClock(setup, rng.split("surges"));
        heatModel = new HeatModel(options, 1 - handicaps.pumpCut() * setup.intensity(ModifierType.LOW_POWER));
        tally = new CoolantGrader(options, setup.rulesVersion());
        valveLag = new Delay<>(Ticks.of(handicaps.valveLagSeconds() * setup.intensity(ModifierType.DAMAGE)));
        double jitterDegrees = handicaps.jitterDegrees() * setup.intensity(ModifierType.GLITCH);
        coreJitter = new Jitter(jitterDegrees, handicaps.jitterHoldSeconds(), rng.split("core gauge"));
        loopJitter = new Jitter(jitterDegrees, handicaps.jitterHoldSeconds(), rng.split("loop gauge"));
    }

    @Override
    @Exhaustive(CoolantAction.class)
    public Verdict act(Seat seat, CoolantAction action) {
        if (!(action instanceof CoolantAction.SetValves set)
                || !Numbers.inRange(set.primary(), 0, 1)
                || !Numbers.inRange(set.secondary(), 0, 1)) {
            return Verdict.refuse("coolant_balance.refused.past_the_stop");
        }
        levers = new Valves(set.primary(), set.secondary());
        return Verdict.accept();
    }

    @Override
    public void tick() {
        valves = valveLag.pass(levers).orElse(valves);
        heatModel.tick(heating(), valves);
        tally.count(heatModel.core(), heatModel.loopState());
        load.tick();
        surges.tick();
        coreJitter.tick();
        loopJitter.tick();
    }

    private double heating() {
        return load.graceSeconds() > 0 ? 0 : load.load() + surges.heat() + heatModel.runaway();
    }

    @Override
    public CoolantView view(Seat seat) {
        CoolantOptions.Goal goal = options.goal();
        CoolantView.Core core = new CoolantView.Core(
                needle(heatModel.core(), coreJitter),
                goal.green(),
                goal.green().holds(heatModel.core()),
                heating(),
                heatModel.cooling(valves),
                goal.spikeTemperature(),
                tally.spike());
        CoolantView.Loop loop = new CoolantView.Loop(
                needle(heatModel.loop(), loopJitter),
                options.loop().working(),
                heatModel.loopState(),
                heatModel.efficiency());
        return new CoolantView(
                levers,
                valves,
                core,
                loop,
                heatModel.pump(),
                load.forecast(),
                surges.alarm(),
                tally.progress(),
                load.graceSeconds());
    }

    private static double needle(double temperature, Jitter jitter) {
        return Numbers.clamp(temperature + jitter.value(), 0, HeatModel.HOTTEST);
    }

    @Override
    public Optional<Result> result() {
        return tally.decided() ? Optional.of(tally.grade()) : Optional.empty();
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : tally.grade();
    }

    @Override
    public void digest(Digest out) {
        levers.digest(out);
        valves.digest(out);
        valveLag.pending().forEach(pending -> pending.digest(out));
        load.digest(out);
        surges.digest(out);
        heatModel.digest(out);
        tally.digest(out);
        coreJitter.digest(out);
        loopJitter.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        load.redeal(new Rng(rng.nextLong()));
        surges.redeal(new Rng(rng.nextLong()));
        return true;
    }
}
