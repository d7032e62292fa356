package dogwatch.sim.games.hunting;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import java.util.List;

/** A bot that points at the middle of the range as last seen, takes every shot, and times it by the sweep's rhythm. */
final class HuntingBot implements Bot<HuntingView, HuntingAction> {
    /** The standard deviation of the bot's timing, as a share of its reaction time. */
    private static final double TIMING_ERROR = 0.3;

    private static final int NOT_TIMED = -1;
    private static final Vec FIRST_HAND_PLACE = new Vec(0.25, 0);

    private final SkillProfile profile;
    private final Rng rng;
    private final Delay<HuntingView> eyes;
    private final Hand hand;
    private Vec goal = Vec.ZERO;
    private Stage lastSeen = Stage.CHASE;
    private int ticks;
    private int firingTick = NOT_TIMED;

    HuntingBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        eyes = new Delay<>(profile.reactionTicks());
        hand = new Hand(profile, rng, FIRST_HAND_PLACE);
    }

    @Override
    public List<HuntingAction> decide(HuntingView now) {
        ticks++;
        List<HuntingAction> reaction = eyes.pass(now).map(this::react).orElse(List.of());
        return ticks == firingTick ? List.of(new HuntingAction.Fire()) : reaction;
    }

    private List<HuntingAction> react(HuntingView seen) {
        boolean fresh = seen.stage() != lastSeen;
        lastSeen = seen.stage();
        if (seen.stage() == Stage.CHASE) {
            return follow(seen);
        }
        if (fresh && seen.stage() == Stage.AIM) {
            firingTick = ticks + ticksToMiddle(seen.sights());
        }
        return fresh && seen.stage() == Stage.OFFER ? List.of(new HuntingAction.TakeAim()) : List.of();
    }

    private List<HuntingAction> follow(HuntingView seen) {
        if (goal.equals(Vec.ZERO) || ticks % profile.pressTicks() == 0) {
            goal = new Vec(
                    seen.range().middle() / HuntingView.WIDTH + hand.aimError().x(), 0);
        }
        Vec before = hand.position();
        hand.moveTowards(goal);
        return hand.position().equals(before)
                ? List.of()
                : List.of(new HuntingAction.Steer(
                        Math.rint(Numbers.clamp(hand.position().x(), 0, 1) * HuntingView.WIDTH)));
    }

    /** Returns the ticks until the bot fires. It lets the sights cross once, and fires on the way back. */
    private int ticksToMiddle(HuntingView.Sights sights) {
        double crossing = 2 / Math.abs(sights.speed());
        double seconds = crossing
                - sights.offset() / sights.speed()
                + profile.reactionSeconds() * (TIMING_ERROR * rng.gaussian() - 1);
        return Math.max(1, Ticks.of(seconds));
    }
}
