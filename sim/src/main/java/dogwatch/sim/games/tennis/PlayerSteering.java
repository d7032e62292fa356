package dogwatch.sim.games.tennis;

import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.TennisAction.Run;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Works one bot player's keys as a person would. Its view is a reaction time old, and it assumes that every ball flies
 * straight, so a special shot can fool it. Each press is a tap of the length that the distance needs.
 */
final class PlayerSteering {
    /** How much each bounce that is still to come adds to the bot's error. */
    private static final double BOUNCE_DOUBT = 0.6;

    /** The ball speed at which the bot's error equals its profile's. */
    private static final double USUAL_SPEED = 1000;

    /** How far out along the racket the bot tries to hit a ball when it has time. */
    private static final double BOLDNESS = 0.6;

    private static final double NEAR_ENOUGH = 5;

    /** The distance from the net that the bot steps in to for a rally's slow first returns, to hurry the other side. */
    private static final double STEPPED_IN = 400;

    private static final int SLOW_RETURNS = 3;

    private final SkillProfile profile;
    private final int place;
    private final Rng rng;
    private final Delay<TennisView> sight;
    private final Deque<Run> since = new ArrayDeque<>();
    private Run held = Run.STILL;
    private int alongTicks;
    private int acrossTicks;
    private int untilPress;
    private int judgedHit = -1;
    private double misjudgement;

    PlayerSteering(SkillProfile profile, int place, Rng rng) {
        this.profile = profile;
        this.place = place;
        this.rng = rng;
        sight = new Delay<>(profile.reactionTicks());
    }

    int place() {
        return place;
    }

    /** Returns the new run if the keys have changed. Call it once a tick. */
    Optional<Run> run(TennisView now) {
        Run before = held;
        held = new Run(--alongTicks > 0 ? held.along() : 0, --acrossTicks > 0 ? held.across() : 0);
        TennisView seen = sight.pass(now).orElse(now);
        if (now.phase() != TennisView.Phase.RALLY) {
            held = Run.STILL;
            judgedHit = -1;
        } else if (--untilPress <= 0 && seen.phase() == TennisView.Phase.RALLY) {
            untilPress = profile.pressTicks();
            press(seen);
        }
        since.addLast(held);
        if (since.size() > profile.reactionTicks()) {
            since.removeFirst();
        }
        return held.equals(before) ? Optional.empty() : Optional.of(held);
    }

    private void press(TennisView seen) {
        Athlete me = seen.athleteIn(place);
        Vec reckoned = me.restingPoint();
        for (Run run : since) {
            reckoned = Court.standable(side(), reckoned.plus(me.wanted(run).times(Ticks.SECONDS)));
        }
        Vec way = Court.standable(side(), target(seen, me, reckoned)).minus(reckoned);
        alongTicks = ticksFor(way.x(), me);
        acrossTicks = ticksFor(way.y(), me);
        held = new Run(
                alongTicks == 0 ? 0 : (int) Math.signum(way.x()), acrossTicks == 0 ? 0 : (int) Math.signum(way.y()));
    }

    private static int ticksFor(double distance, Athlete me) {
        return Math.abs(distance) < NEAR_ENOUGH ? 0 : Ticks.of(Math.abs(distance) / Math.max(1, me.speed()));
    }

    private int side() {
        return TwoASide.sideOf(place);
    }

    private Vec target(TennisView seen, Athlete me, Vec reckoned) {
        Ball ball = seen.ball();
        double depth = -TwoASide.forward(side())
                * (seen.hits() > 0 && seen.hits() <= SLOW_RETURNS ? STEPPED_IN : Court.DEEPEST);
        Vec home = new Vec(depth, Court.laneOf(place, seen.doubles()));
        if (!ball.comingAt(side())) {
            return home;
        }
        if (judgedHit != seen.hits()) {
            judgedHit = seen.hits();
            misjudgement = rng.gaussian() * profile.aimError() * 2 * Court.HALF_LENGTH;
        }
        double seconds =
                Math.max(0, (reckoned.x() - ball.at().x()) / ball.velocity().x());
        double straight = ball.at().y() + ball.velocity().y() * seconds;
        double bounces = Math.floor((Math.abs(straight) + Court.HALF_WIDTH) / (2 * Court.HALF_WIDTH));
        double arrival = Court.folded(straight)
                + misjudgement * (1 + BOUNCE_DOUBT * bounces) * ball.velocity().length() / USUAL_SPEED;
        if (seen.doubles() && arrival * Math.signum(home.y()) < -me.reach()) {
            return home;
        }
        boolean unhurried = Math.abs(arrival - reckoned.y()) < me.speed() * (seconds - profile.reactionSeconds());
        return new Vec(reckoned.x(), arrival - (unhurried ? BOLDNESS * me.reach() * openSide(seen, arrival) : 0));
    }

    /** Returns which way along y to send the ball, to keep it from the other side's leader. */
    private double openSide(TennisView seen, double from) {
        return Math.copySign(
                1, from - seen.athleteIn(TwoASide.leaderOf(1 - side())).at().y());
    }

    void digest(Digest out) {
        out.add(alongTicks).add(acrossTicks).add(untilPress).add(judgedHit).add(misjudgement);
        rng.digest(out);
    }
}
