package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import java.util.Optional;

/**
 * Decides where one bot skater wants to go, from one snapshot of the ice.
 *
 * @param miss the error of this moment's aim
 */
record SkaterTactics(HockeyOptions options, HockeyView.Ice ice, int place, double miss) {
    private static final double LOOK_STEP = 0.08;
    private static final int LOOK_STEPS = 18;
    private static final double USEFUL_PACE = 0.85;
    private static final double STRIKING_DISTANCE = 26;

    /** A run at the puck swings out behind it, by this share of the distance for each radian that it is off line. */
    private static final double SWING = 0.62;

    private static final double WIDEST_SWING = 130;
    private static final double GOING_ROUND = 62;
    private static final double WRONG_SIDE = 1.7;
    private static final double WRONG_SIDE_COST = 220;
    private static final double CORNER_OF_GOAL = 52;
    private static final double LINED_UP = 0.45;
    private static final double ROUGHLY_AHEAD = 0.75;
    private static final double BEHIND = 1.5;
    private static final double ROOM_TO_SWEEP = 200;
    private static final double ARRIVED = 50;
    private static final double SKID_SECONDS = 0.25;
    private static final double LUNGE_SECONDS = 0.16;
    private static final double NEAR_THE_PLAY = 110;
    private static final double HUNTING_RANGE = 260;
    private static final double COVER_SHARE = 0.5;
    private static final double SUPPORTING_RANGE = 200;
    private static final double LEFT_TO_THE_MATE = 170;
    private static final double SLOT_DEPTH = 330;
    private static final double DANGER_RANGE = 260;
    private static final double DANGER_LINE = 0.3;
    private static final double NEAREST_POST = 120;

    /** What a skater is on the ice for. */
    enum Job {
        /** Goes for the puck and the goal. */
        ATTACK,

        /** Plays like {@link #ATTACK}, but goes for an opponent who is near enough. */
        HUNT,

        /** Defends its own half, and goes forward only in support of its team-mate. */
        COVER
    }

    enum Dash {
        NONE,
        LUNGE,
        SPIN
    }

    /** A skater's next move. The turn is clockwise, in radians, and {@code thrustAfter} applies once it is made. */
    record Intent(int thrust, double turn, int thrustAfter, Dash dash) {
        static final Intent LUNGE = new Intent(1, 0, 1, Dash.LUNGE);
    }

    /** Bounces a predicted puck back from the goal line, because a skater expects the goalie to stop a shot. */
    static Puck offGoalLine(Puck puck) {
        double line = Rink.HALF_LENGTH - SkaterMotion.HALF_WIDTH - Rink.PUCK_RADIUS;
        boolean goingIn = Math.abs(puck.at().x()) > line
                && puck.at().x() * puck.velocity().x() > 0
                && Rink.betweenPosts(puck.at().y());
        return goingIn
                ? new Puck(
                        puck.at(),
                        new Vec(-puck.velocity().x() / 2, puck.velocity().y() / 2))
                : puck;
    }

    private SkaterMotion me() {
        return ice.skaters().get(place);
    }

    private SkaterMotion mate() {
        return ice.skaters().get(TwoASide.mateOf(place));
    }

    private int side() {
        return TwoASide.sideOf(place);
    }

    private double upIce(Vec at) {
        return TwoASide.forward(side()) * at.x();
    }

    Intent intent(Job job) {
        Optional<SkaterMotion> quarry = nearestOpponent();
        if (quarry.isPresent() && me().ready()) {
            SkaterMotion them = quarry.get();
            Vec soon = them.at().plus(them.velocity().times(LUNGE_SECONDS));
            boolean onThePuck = them.at().distanceTo(ice.puck().at()) < NEAR_THE_PLAY
                    && them.at().distanceTo(ice.puck().at())
                            < me().at().distanceTo(ice.puck().at());
            if (inLungingReach(soon) && (job == Job.HUNT || (job == Job.COVER && onThePuck && me().backwards()))) {
                return Intent.LUNGE;
            } else if (job == Job.HUNT
                    && me().at().distanceTo(soon) < HUNTING_RANGE
                    && upIce(ice.puck().at()) > -SLOT_DEPTH) {
                return towards(soon, Dash.NONE);
            }
        }
        Vec meeting = meetingPoint();
        double lead = cost(mate(), meeting) - cost(me(), meeting);
        boolean inSupport = mate().at().distanceTo(meeting) < SUPPORTING_RANGE;
        boolean mine = job == Job.COVER ? (upIce(meeting) < 0 || inSupport) && lead > 0 : lead > -LEFT_TO_THE_MATE;
        return mine ? strike(meeting, aim(job, meeting)) : await(job, meeting);
    }

    private Optional<SkaterMotion> nearestOpponent() {
        SkaterMotion one = ice.skaters().get(TwoASide.leaderOf(1 - side()));
        SkaterMotion other = ice.skaters().get(TwoASide.mateOf(TwoASide.leaderOf(1 - side())));
        boolean first = one.hittable()
                && (!other.hittable()
                        || one.at().distanceTo(me().at()) < other.at().distanceTo(me().at()));
        return Optional.of(first ? one : other).filter(SkaterMotion::hittable);
    }

    /** Estimates how far a skater has to go to play the puck up the ice. */
    private double cost(SkaterMotion skater, Vec puck) {
        if (skater.stance() == SkaterMotion.Stance.DOWN) {
            return 2 * Rink.HALF_LENGTH;
        }
        return skater.at().distanceTo(puck) + (upIce(skater.at()) > upIce(puck) ? WRONG_SIDE_COST : 0);
    }

    /** Returns the first point on the puck's path that the skater can reach in time. */
    private Vec meetingPoint() {
        Puck puck = ice.puck();
        double pace = USEFUL_PACE * me().build().topSpeed();
        for (int step = 0;
                step < LOOK_STEPS && me().at().distanceTo(puck.at()) - STRIKING_DISTANCE > pace * step * LOOK_STEP;
                step++) {
            puck = offGoalLine(puck.slid(LOOK_STEP, options.slide()).offBoards(options.slide()));
        }
        return puck.at();
    }

    private Intent strike(Vec puck, Vec aim) {
        Vec shot = Directions.unit(aim.minus(puck));
        Vec run = puck.minus(me().at());
        double offLine = Directions.turnBetween(shot, run);
        Vec soon = ice.puck().at().plus(ice.puck().velocity().times(LUNGE_SECONDS));
        boolean clearing = upIce(puck) < -SLOT_DEPTH
                && TwoASide.forward(side()) * me().facing().x() > ROUGHLY_AHEAD / 2;
        boolean shooting = upIce(puck) > 0 && Math.abs(Directions.turnBetween(me().facing(), shot)) < LINED_UP;
        if (me().ready() && inLungingReach(soon) && (clearing || shooting)) {
            return Intent.LUNGE;
        }
        Vec target;
        if (Math.abs(offLine) > WRONG_SIDE) {
            target = puck.minus(shot.times(GOING_ROUND))
                    .minus(Directions.rightOf(shot).times(Math.copySign(GOING_ROUND, offLine)));
        } else {
            target = puck.minus(shot.times(Math.min(WIDEST_SWING, SWING * run.length() * Math.abs(offLine))));
        }
        // A skater cannot get behind a puck on the boards, so knock it along them.
        if (!Rink.overhang(target, SkaterMotion.HALF_DEPTH).equals(Vec.ZERO)) {
            target = Math.abs(offLine) > WRONG_SIDE && run.length() > GOING_ROUND
                    ? Rink.inside(target, SkaterMotion.HALF_WIDTH)
                    : puck;
        }
        if (risksOwnGoal(puck)) {
            Vec across = Directions.rightOf(Directions.unit(run));
            double way = Math.copySign(GOING_ROUND, Directions.dot(across, new Vec(0, -puck.y()).plus(me().heading())));
            target = Rink.inside(puck.plus(across.times(way)), SkaterMotion.HALF_WIDTH);
        }
        return towards(target, me().backwards() ? Dash.SPIN : Dash.NONE);
    }

    /** Returns whether a straight run at the puck would knock it towards the skater's own goal from close by. */
    private boolean risksOwnGoal(Vec puck) {
        Vec home = Rink.goalOf(side()).minus(puck);
        return home.length() < DANGER_RANGE
                && Directions.dot(Directions.unit(home), Directions.unit(puck.minus(me().at()))) > DANGER_LINE;
    }

    /**
     * Returns where to aim: the corner that the goalie has left or, for the cover in its own half, its team-mate's
     * wing.
     */
    private Vec aim(Job job, Vec puck) {
        if (job == Job.COVER && upIce(puck) < 0) {
            return new Vec(
                    TwoASide.forward(side()) * SLOT_DEPTH,
                    miss + Math.copySign(Rink.HALF_WIDTH, mate().at().y()));
        }
        double goalie =
                ice.goalies().isEmpty() ? 0 : ice.goalies().get(1 - side()).at().y();
        return new Vec(Rink.goalOf(1 - side()).x(), miss - Math.signum(goalie) * CORNER_OF_GOAL);
    }

    private boolean inLungingReach(Vec point) {
        Vec offset = point.minus(me().at());
        double ahead = Directions.dot(offset, me().facing());
        return ahead > 0
                && ahead < me().build().lungeSpeed() * LUNGE_SECONDS + STRIKING_DISTANCE
                && Math.abs(Directions.dot(offset, Directions.rightOf(me().facing()))) < SkaterMotion.HALF_WIDTH;
    }

    /** Gets between the puck and its own goal, or as an attacker open for a pass, and then faces the puck. */
    private Intent await(Job job, Vec puck) {
        Vec goal = Rink.goalOf(side());
        Vec post = job == Job.COVER || upIce(puck) < -SLOT_DEPTH
                ? goal.plus(Directions.unit(puck.minus(goal))
                        .times(Math.max(NEAREST_POST, COVER_SHARE * puck.distanceTo(goal))))
                : new Vec(puck.x() - TwoASide.forward(side()) * NEAREST_POST, -puck.y() / 2);
        Vec toPuck = ice.puck().at().minus(me().at());
        if (me().at().distanceTo(post) < ARRIVED) {
            return new Intent(-1, Directions.turnBetween(me().facing(), toPuck), -1, Dash.NONE);
        }
        boolean retreating = Directions.dot(Directions.unit(toPuck), me().heading()) < -ROUGHLY_AHEAD
                && Directions.dot(post.minus(me().at()), me().heading()) > 0;
        boolean advancing = Directions.dot(toPuck, me().heading()) > 0;
        return towards(post, (me().backwards() ? advancing : retreating && job == Job.COVER) ? Dash.SPIN : Dash.NONE);
    }

    private Intent towards(Vec target, Dash dash) {
        Vec skid = me().velocity().minus(me().heading().times(Directions.dot(me().velocity(), me().heading())));
        Vec way = target.minus(me().at()).minus(skid.times(SKID_SECONDS));
        double turn = Directions.turnBetween(me().heading(), way);
        boolean sweeps = Math.abs(turn) < (way.length() > ROOM_TO_SWEEP ? BEHIND : ROUGHLY_AHEAD);
        return new Intent(sweeps ? 1 : -1, turn, 1, dash);
    }
}
