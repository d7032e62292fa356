package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.HockeyView.Ice;
import dogwatch.sim.games.hockey.HockeyView.What;
import java.util.List;
import java.util.stream.Stream;

/** Play from one face-off to the next stoppage. It moves everything, and reports collisions to its {@link Referee}. */
final class LivePlay {
    /**
     * The puck's substeps in a tick, enough that the fastest puck and lunge close by less than a skater's depth in one.
     */
    private static final int PUCK_STEPS = 3;

    private static final List<Vec> MARKS =
            List.of(new Vec(-130, 0), new Vec(-320, 60), new Vec(130, 0), new Vec(320, -60));
    private static final double DROP_SPEED = 70;
    private static final double LOUD_CHANGE = 90;
    private static final double SHOT_SPEED = 130;
    private static final int SAVE_GAP_TICKS = Ticks.of(0.5);

    /** The shortest gap between two reported knocks, so that a rattling puck does not flood the events. */
    private static final int KNOCK_GAP_TICKS = Ticks.of(0.15);

    private static final double SQUIRT_SPEED = 220;
    private static final double FALL_SHARE = 0.55;

    /** A puck that stays within this distance for {@code PINNED_TICKS} is frozen. */
    private static final double PINNED_WITHIN = 45;

    private static final int PINNED_TICKS = Ticks.of(4);

    /** Records the events of live play, and decides the outcome of hits. */
    interface Referee {
        void note(What what, int place, Vec at);

        /** Records a hit, and returns whether it is a knockdown. */
        boolean hit(int hitter, int victim, Vec at);

        void saved(int side, Vec at);
    }

    private final HockeyOptions options;
    private final Referee referee;
    private final SkaterMotion[] skaters = new SkaterMotion[TwoASide.PLACES];
    private final int[] lastTouch = {TwoASide.leaderOf(TwoASide.HOME), TwoASide.leaderOf(TwoASide.AWAY)};
    private List<Goalie> goalies = List.of(Goalie.inGoal(TwoASide.HOME), Goalie.inGoal(TwoASide.AWAY));
    private Puck puck = new Puck(Vec.ZERO, Vec.ZERO);
    private Vec anchor = Vec.ZERO;
    private int pinnedTicks;
    private int sinceKnock;
    private boolean homeLast;
    private int sinceSave = SAVE_GAP_TICKS;
    private Ice ice;

    LivePlay(HockeyOptions options, List<SkaterMotion.Build> builds, Referee referee) {
        this.options = options;
        this.referee = referee;
        for (int place = 0; place < skaters.length; place++) {
            skaters[place] = SkaterMotion.standing(
                    builds.get(place), MARKS.get(place), new Vec(TwoASide.forward(TwoASide.sideOf(place)), 0));
        }
        ice = new Ice(List.of(skaters), goalies, puck);
    }

    Ice ice() {
        return ice;
    }

    private void publish() {
        ice = new Ice(List.of(skaters), goalies, puck);
    }

    void drop(Rng rng) {
        put(new Puck(Vec.ZERO, new Vec(0, rng.between(-DROP_SPEED, DROP_SPEED))));
    }

    void put(Puck placed) {
        puck = placed;
        publish();
    }

    void openNets() {
        goalies = List.of();
        publish();
    }

    void set(int place, SkaterMotion skaterMotion) {
        skaters[place] = skaterMotion;
        publish();
    }

    boolean frozen() {
        return pinnedTicks >= PINNED_TICKS;
    }

    /** Returns the place of the attacker who touched the puck last, who is credited even with an own goal. */
    int scorer() {
        return lastTouch[puck.at().x() > 0 ? TwoASide.HOME : TwoASide.AWAY];
    }

    void tick(List<HockeyAction.Drive> drives) {
        for (int place = 0; place < skaters.length; place++) {
            skaters[place] = skaters[place].next(drives.get(place), options.skates());
        }
        if (!goalies.isEmpty()) {
            double speed = options.slide().goalieSpeed();
            goalies = List.of(goalies.get(0).next(puck, speed), goalies.get(1).next(puck, speed));
        }
        for (int one = 0; one < skaters.length; one++) {
            for (int other = one + 1; other < skaters.length; other++) {
                meet(one, other);
            }
            keepOffGoalies(one);
        }
        sinceSave++;
        sinceKnock++;
        homeLast = !homeLast;
        for (int step = 0; step < PUCK_STEPS && !puck.inGoal(); step++) {
            movePuck();
        }
        boolean pinned = puck.at().distanceTo(anchor) < PINNED_WITHIN;
        pinnedTicks = pinned ? pinnedTicks + 1 : 0;
        anchor = pinned ? anchor : puck.at();
        publish();
    }

    private void meet(int one, int other) {
        SkaterMotion first = skaters[one];
        SkaterMotion second = skaters[other];
        if (first.stance() == SkaterMotion.Stance.DOWN || second.stance() == SkaterMotion.Stance.DOWN) {
            return;
        }
        Vec push = first.box().pushOn(second.box());
        if (push.equals(Vec.ZERO)) {
            return;
        }
        Vec shared = first.velocity().plus(second.velocity()).times(0.5);
        skaters[one] = first.pushed(push.times(-0.5), shared).withinBoards();
        skaters[other] = second.pushed(push.times(0.5), shared).withinBoards();
        if (TwoASide.sideOf(one) == TwoASide.sideOf(other)) {
            return;
        }
        boolean firstHits = catches(first, second);
        boolean secondHits = catches(second, first);
        if (firstHits) {
            skaters[one] = skaters[one].spent();
        }
        if (secondHits) {
            skaters[other] = skaters[other].spent();
        }
        // Two lunges that meet head on cancel out.
        if (firstHits && !secondHits) {
            hit(one, first, other);
        } else if (secondHits && !firstHits) {
            hit(other, second, one);
        }
    }

    private static boolean catches(SkaterMotion hitter, SkaterMotion victim) {
        return hitter.stance() == SkaterMotion.Stance.LUNGING
                && victim.hittable()
                && Directions.dot(hitter.heading(), victim.at().minus(hitter.at())) > 0;
    }

    private void hit(int hitter, SkaterMotion lunge, int victim) {
        if (referee.hit(hitter, victim, skaters[victim].at())) {
            skaters[victim] = skaters[victim].felled(
                    lunge.velocity().times(FALL_SHARE), Ticks.of(options.hits().downSeconds()));
        }
    }

    private void keepOffGoalies(int place) {
        for (Goalie goalie : goalies) {
            Vec push = goalie.box().pushOn(skaters[place].box());
            if (!push.equals(Vec.ZERO)) {
                skaters[place] = skaters[place].pushed(push, Vec.ZERO).withinBoards();
            }
        }
    }

    private void movePuck() {
        puck = puck.slid(Ticks.SECONDS / PUCK_STEPS, options.slide());
        // Whoever is handled last wins a scramble, so the sides take turns to be last.
        for (int turn = 0; turn < skaters.length; turn++) {
            int place = homeLast ? skaters.length - 1 - turn : turn;
            if (touchesPuck(skaters[place])) {
                lastTouch[TwoASide.sideOf(place)] = place;
                bounce(
                        puck.off(skaters[place].box(), options.slide()),
                        skaters[place].stance() == SkaterMotion.Stance.LUNGING ? What.SLAP : What.TOUCH,
                        place);
            }
        }
        for (Goalie goalie : goalies) {
            Puck after = puck.off(goalie.box(), options.slide());
            if (after.equals(puck)) {
                continue;
            }
            if (sinceSave >= SAVE_GAP_TICKS
                    && puck.threatens(goalie.side(), SHOT_SPEED)
                    && !after.threatens(goalie.side(), 0)) {
                sinceSave = 0;
                referee.saved(goalie.side(), puck.at());
            }
            bounce(after, What.TOUCH, TwoASide.leaderOf(goalie.side()));
        }
        Puck held = puck.offBoards(options.slide());
        if (!held.equals(puck)) {
            Vec out = Directions.unit(puck.at().minus(held.at()));
            bounce(held, What.BOARDS, 0);
            squeeze(out);
        }
    }

    private boolean touchesPuck(SkaterMotion skater) {
        return skater.stance() != SkaterMotion.Stance.DOWN
                && !skater.box().pushOn(puck.at(), Rink.PUCK_RADIUS).equals(Vec.ZERO);
    }

    private void bounce(Puck after, What what, int place) {
        if (after.velocity().distanceTo(puck.velocity()) > LOUD_CHANGE
                && (what == What.SLAP ? sinceKnock > 0 : sinceKnock >= KNOCK_GAP_TICKS)) {
            sinceKnock = 0;
            referee.note(what, place, after.at());
        }
        puck = after;
    }

    /** Handles a puck pinned against the boards, which stops the skater and squirts along them. */
    private void squeeze(Vec out) {
        for (int place = 0; place < skaters.length; place++) {
            SkaterMotion skater = skaters[place];
            if (touchesPuck(skater)) {
                Vec along = Directions.rightOf(out);
                double way = Math.copySign(1, Directions.dot(along, puck.at().minus(skater.at())));
                double speed = Math.max(SQUIRT_SPEED, way * Directions.dot(along, puck.velocity()));
                skaters[place] = skater.pushed(
                                skater.box().pushOn(puck.at(), Rink.PUCK_RADIUS).times(-1), Vec.ZERO)
                        .withinBoards();
                puck = new Puck(puck.at(), along.times(way * speed));
            }
        }
    }

    void digest(Digest out) {
        Stream.of(skaters).forEach(skater -> skater.digest(out));
        goalies.forEach(goalie -> goalie.at().digest(out));
        Stream.of(puck.at(), puck.velocity(), anchor).forEach(point -> point.digest(out));
        out.add(pinnedTicks).add(homeLast).add(sinceSave).add(lastTouch[0]).add(lastTouch[1]);
    }
}
