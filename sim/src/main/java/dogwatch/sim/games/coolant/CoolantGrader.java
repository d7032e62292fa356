package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Ticks;

/** Counts time in the green and in the red, and grades the match from them. */
final class CoolantGrader {
    private static final SideEffect STRAIN =
            SideEffect.adjust(SystemId.REACTOR, -3, "Running warm has strained the reactor");

    /** Falling short by this many seconds or fewer is a near miss. */
    private static final int NEAR_SECONDS = 3;

    /** A recording holds its result's reason, so those from before this rules version must replay without a cause. */
    private static final int CAUSES_SINCE_VERSION = 2;

    private final CoolantOptions.Goal goal;
    private final CoolantOptions.Scoring scoring;
    private final int neededTicks;
    private final int partialTicks;
    private final int fatalTicks;
    private final boolean namesCauses;
    private final LostTime lost = new LostTime();
    private int ticks;
    private int greenTicks;
    private int spikeTicks;
    private double offCentreSum;

    CoolantGrader(CoolantOptions options, int rulesVersion) {
        namesCauses = rulesVersion >= CAUSES_SINCE_VERSION;
        goal = options.goal();
        scoring = options.scoring();
        neededTicks = Ticks.of(goal.greenSeconds());
        partialTicks = Ticks.of(goal.greenSeconds() * goal.partialShare());
        fatalTicks = Ticks.of(goal.spikeSeconds());
    }

    /** Counts one tick with the core at this temperature. */
    void count(double core, CoolantView.LoopState loop) {
        ticks++;
        spikeTicks = core >= goal.spikeTemperature() ? spikeTicks + 1 : 0;
        if (goal.green().holds(core)) {
            greenTicks++;
            offCentreSum += Math.abs(core - goal.green().centre());
        } else {
            lost.count(core > goal.green().centre(), loop);
        }
    }

    boolean decided() {
        return spikeTicks >= fatalTicks || greenTicks >= neededTicks;
    }

    double spike() {
        return (double) spikeTicks / fatalTicks;
    }

    CoolantView.Progress progress() {
        return new CoolantView.Progress(
                Ticks.toSeconds(greenTicks), Ticks.toSeconds(partialTicks), Ticks.toSeconds(neededTicks));
    }

    Result grade() {
        double share = (double) greenTicks / neededTicks;
        if (spikeTicks >= fatalTicks) {
            Message reason = Message.of(
                    "coolant_balance.reason.spike",
                    Math.round(goal.spikeTemperature()),
                    Math.round(goal.spikeSeconds()));
            return withNearMiss(
                    Result.graded(Outcome.FAILURE, share, withCause(reason, lost.latest())),
                    neededTicks,
                    "coolant_balance.near.success");
        }
        if (greenTicks >= neededTicks) {
            Message reason = Message.of("coolant_balance.reason.stabilised", Math.round(Ticks.toSeconds(ticks)));
            return Result.graded(Outcome.SUCCESS, quality(), reason);
        }
        if (greenTicks >= partialTicks) {
            double beyond = (double) (greenTicks - partialTicks) / (neededTicks - partialTicks);
            Result partial = Result.graded(Outcome.PARTIAL, beyond, greenTime("coolant_balance.reason.elevated"));
            return withNearMiss(partial.with(STRAIN), neededTicks, "coolant_balance.near.success");
        }
        Result failure = Result.graded(Outcome.FAILURE, share, greenTime("coolant_balance.reason.too_little_green"));
        return withNearMiss(failure, partialTicks, "coolant_balance.near.partial");
    }

    /** Builds a message with the time in the green, rounded down so that a miss never reads as the full amount. */
    private Message greenTime(String key) {
        Message time = Message.of(key, greenTicks / Ticks.PER_SECOND, (int) Math.ceil(goal.greenSeconds()));
        return withCause(time, lost.greatest());
    }

    private Message withCause(Message reason, Message cause) {
        return namesCauses ? Message.of("coolant_balance.reason.with_cause", reason, cause) : reason;
    }

    private Result withNearMiss(Result result, int wantedTicks, String key) {
        int secondsShort = (int) Math.ceil(Ticks.toSeconds(wantedTicks - greenTicks));
        return secondsShort <= NEAR_SECONDS ? result.withNearMiss(Message.of(key, secondsShort)) : result;
    }

    private double quality() {
        double lostSeconds = Ticks.toSeconds(ticks - greenTicks) - scoring.freeSeconds();
        double pace = Numbers.clamp(1 - lostSeconds / scoring.slowSeconds(), 0, 1);
        double slack = scoring.looseDegrees() - offCentreSum / greenTicks;
        double steadiness = Numbers.clamp(slack / (scoring.looseDegrees() - scoring.tightDegrees()), 0, 1);
        return Numbers.lerp(steadiness, pace, scoring.paceWeight());
    }

    void digest(Digest out) {
        out.add(ticks).add(greenTicks).add(spikeTicks).add(offCentreSum);
        if (namesCauses) {
            lost.digest(out);
        }
    }
}
