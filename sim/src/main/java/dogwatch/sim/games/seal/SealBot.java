package dogwatch.sim.games.seal;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.Optional;

/** A bot that plays with a pointer: it moves to the leak that looks worst, holds, and tries to time each major one. */
final class SealBot implements Bot<SealView, SealAction> {
    /** The standard deviation of the bot's timing, as a share of its reaction time. */
    private static final double TIMING_ERROR = 0.3;
    /** The time to read a leak's drain, as a share of the time for one press. */
    private static final double GLANCE_PRESSES = 0.5;

    private enum Phase {
        CHOOSING,
        REACHING,
        HOLDING
    }

    private final SkillProfile profile;
    private final Rng rng;
    private final Delay<SealView> eyes;
    private final Hand hand;
    private final LeakRanking leakRanking;
    private Phase phase = Phase.CHOOSING;
    private int target;
    private Vec aimError = Vec.ZERO;
    private double timingError;
    private int busyTicks;
    private int ticksReaching;

    SealBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        this.eyes = new Delay<>(profile.reactionTicks());
        this.hand = new Hand(profile, rng, new Vec(1, SealView.HEIGHT).times(0.5));
        this.leakRanking = new LeakRanking(profile, rng);
    }

    @Override
    public List<SealAction> decide(SealView now) {
        SealView seen = eyes.pass(now).orElse(null);
        if (seen == null || busyTicks-- > 0) {
            return List.of();
        }
        return switch (phase) {
            case CHOOSING -> choose(seen);
            case REACHING -> reach(seen);
            case HOLDING -> hold(seen);
        };
    }

    private List<SealAction> choose(SealView seen) {
        busyTicks = (int) (leakRanking.read(seen) * GLANCE_PRESSES * profile.pressTicks());
        leakRanking.worst(seen, hand.position()).ifPresent(leak -> {
            target = leak.id();
            aimError = hand.aimError();
            timingError = rng.gaussian() * TIMING_ERROR * profile.reactionTicks();
            ticksReaching = 0;
            phase = Phase.REACHING;
        });
        return List.of();
    }

    /** Moves towards where the leak was one reaction time ago, so a tear can make the bot miss. */
    private List<SealAction> reach(SealView seen) {
        Optional<SealView.Leak> leak =
                seen.leaks().stream().filter(open -> open.id() == target).findFirst();
        if (leak.isEmpty()) {
            phase = Phase.CHOOSING;
            return List.of();
        }
        Vec aim = leak.get().at().plus(aimError);
        boolean arrived =
                hand.moveTowards(new Vec(Numbers.clamp(aim.x(), 0, 1), Numbers.clamp(aim.y(), 0, SealView.HEIGHT)));
        Vec at = hand.position();
        if (++ticksReaching < profile.pressTicks() || !arrived) {
            return seen.torch().dark() ? List.of(new SealAction.Aim(at.x(), at.y())) : List.of();
        }
        phase = Phase.HOLDING;
        busyTicks = profile.reactionTicks();
        return List.of(new SealAction.PressAt(at.x(), at.y()));
    }

    /** Holds, and times the release. The ring closes steadily, so the bot can allow for its own reaction time. */
    private List<SealAction> hold(SealView seen) {
        // Leaks that the bot reads while it holds cost no time.
        leakRanking.read(seen);
        SealView.Hold hold = seen.hold();
        if (hold == null) {
            phase = Phase.CHOOSING;
            return List.of();
        }
        SealView.Window window = hold.window();
        if (window == null
                || hold.ticks() + profile.reactionTicks()
                        < (window.firstTick() + window.lastTick()) / 2.0 + timingError) {
            return List.of();
        }
        phase = Phase.CHOOSING;
        busyTicks = profile.reactionTicks();
        return List.of(new SealAction.Release());
    }
}
