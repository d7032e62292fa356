package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.Optional;

/**
 * Plans a bot's moves with the ball. It fakes against a marker who falls for fakes, goes straight at one who does not,
 * and punishes one who is exposed.
 */
final class AttackPlanner {
    private static final int LEAST_PAUSE = 12;
    private static final int MOST_PAUSE = 50;
    private static final double FIRST_BITES = 0.5;
    private static final double LEAST_FAKING = 0.15;
    private static final double MOST_FAKING = 0.9;
    private static final double GUARDS_PASSING = 0.4;
    private static final double CENTRES_PASSING = 0.15;

    /** With fewer ticks than this on the shot clock, the bot stops faking and goes for the shot. */
    private static final int HURRY_TICKS = 170;

    private final BotReflexes reflexes;
    private final Rng rng;
    private final List<HabitEstimate> bites = HabitEstimate.byFakes(FIRST_BITES);
    private int readyAt;
    private int releaseAt;
    private int testedAt;

    /** The number of fakes before the last move, while the marker's response is still unseen; otherwise -1. */
    private int untested = -1;

    AttackPlanner(BotReflexes reflexes) {
        this.reflexes = reflexes;
        rng = reflexes.rng();
    }

    /** Called on every tick in which the bot does not hold the ball. */
    void rest(HalfCourtView now, HalfCourtView seen) {
        watch(now, seen);
        readyAt = now.tick() + LEAST_PAUSE + rng.nextInt(MOST_PAUSE - LEAST_PAUSE);
    }

    private void watch(HalfCourtView now, HalfCourtView seen) {
        Move answer =
                seen.hooper(now.charge().side().other(), seen.ball().post()).move();
        boolean bit = answer == Move.BLOCK || answer == Move.LANE;
        if (untested >= 0 && (seen.tick() >= testedAt || seen.stage() != BallPhase.HELD)) {
            bites.get(untested).learn(bit);
            untested = -1;
        }
    }

    Optional<HalfCourtAction> decide(HalfCourtView now, HalfCourtView seen) {
        watch(now, seen);
        if (now.shooting()) {
            return now.tick() >= releaseAt ? Optional.of(new HalfCourtAction.Release()) : Optional.empty();
        }
        CourtPlayer marker = seen.hooper(now.ball().side().other(), now.ball().post());
        boolean exposed =
                marker.move() != Move.STAND && marker.since() + marker.move().ticks() > now.tick();
        if (now.handler().move() != Move.STAND || (now.tick() < readyAt && !exposed)) {
            return Optional.empty();
        }
        if (untested >= 0) {
            bites.get(untested).learn(exposed);
        }
        Move move = choose(now, exposed);
        untested = exposed ? -1 : now.ball().fakes();
        testedAt = now.tick() + Move.PASS.ticks() - 1;
        readyAt = testedAt + reflexes.reaction() + rng.nextInt(LEAST_PAUSE);
        releaseAt = now.tick() + Math.max(Move.TELL, Move.SWEET + reflexes.error());
        return Optional.of(new HalfCourtAction.Make(move));
    }

    private Move choose(HalfCourtView now, boolean exposed) {
        Possession ball = now.ball();
        if (exposed || ball.deadline() - now.tick() < HURRY_TICKS) {
            return ball.cleared() ? Move.SHOOT : Move.PASS;
        }
        boolean pass = !ball.cleared() || rng.chance(ball.post() == CourtSpot.GUARD ? GUARDS_PASSING : CENTRES_PASSING);
        // Never use the last fake, because the marker would then know that the next move is real.
        boolean fake = ball.fakes() < Possession.MOST_FAKES - 1
                && rng.chance(Numbers.clamp(bites.get(ball.fakes()).share(), LEAST_FAKING, MOST_FAKING));
        if (fake) {
            return pass ? Move.FAKE_PASS : Move.FAKE_SHOT;
        }
        return pass ? Move.PASS : Move.SHOOT;
    }
}
