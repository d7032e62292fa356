package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.hockey.HockeyView.Boxer;
import dogwatch.sim.games.hockey.HockeyView.Pose;
import dogwatch.sim.games.hockey.HockeyView.What;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.List;
import java.util.stream.Stream;

/** One fight between two skaters, each identified by their side. */
final class Fight {
    static final int JAB_TICKS = Ticks.of(0.2);
    static final int WIND_UP_TICKS = Ticks.of(0.6);
    private static final int AFTER_JAB_TICKS = Ticks.of(0.35);
    private static final int AFTER_HAYMAKER_TICKS = Ticks.of(0.4);
    private static final int BLOCK_TICKS = Ticks.of(0.75);
    private static final int HURT_TICKS = Ticks.of(0.35);
    private static final int STAGGER_TICKS = Ticks.of(1);

    private final HockeyOptions options;
    private final List<Skater> skaters;
    private final LivePlay.Referee referee;
    private final int instigator;
    private final Boxer[] boxers;

    /** Starts a fight. The instigator is the side whose hit began it. */
    Fight(HockeyOptions options, List<Boxer> boxers, List<Skater> skaters, int instigator, LivePlay.Referee referee) {
        this.options = options;
        this.boxers = boxers.toArray(Boxer[]::new);
        this.skaters = skaters;
        this.instigator = instigator;
        this.referee = referee;
    }

    HockeyView.Fight view() {
        return new HockeyView.Fight(List.of(boxers));
    }

    Verdict start(int side, FightMove fightMove) {
        if (boxers[side].pose() != Pose.GUARD) {
            return Verdict.refuse("hockey.refused.off_guard");
        }
        switch (fightMove) {
            case JAB -> pose(side, Pose.JABBING, JAB_TICKS);
            case BLOCK -> pose(side, Pose.BLOCKING, BLOCK_TICKS);
            case HAYMAKER -> pose(side, Pose.WINDING_UP, WIND_UP_TICKS);
        }
        return Verdict.accept();
    }

    private void pose(int side, Pose pose, int ticks) {
        boxers[side] = new Boxer(boxers[side].place(), boxers[side].health(), pose, ticks);
    }

    /** Advances the fight by one tick. Punches that fall due together both land. */
    void tick() {
        List<Boxer> before = List.of(boxers);
        for (int side = 0; side < boxers.length; side++) {
            Boxer boxer = before.get(side);
            if (boxer.ticks() > 1) {
                pose(side, boxer.pose(), boxer.ticks() - 1);
            } else if (boxer.pose() == Pose.JABBING) {
                pose(side, Pose.JABBED, AFTER_JAB_TICKS);
            } else if (boxer.pose() == Pose.WINDING_UP) {
                pose(side, Pose.SWUNG, AFTER_HAYMAKER_TICKS);
            } else {
                pose(side, Pose.GUARD, 0);
            }
        }
        for (int side = 0; side < boxers.length; side++) {
            if (before.get(side).ticks() == 1) {
                land(side, before.get(side).pose(), before.get(1 - side));
            }
        }
    }

    private void land(int side, Pose thrown, Boxer target) {
        if (thrown == Pose.JABBING && target.pose() == Pose.BLOCKING) {
            pose(side, Pose.STAGGERED, STAGGER_TICKS);
            pose(1 - side, Pose.GUARD, 0);
            referee.note(What.BLOCKED, target.place(), Vec.ZERO);
        } else if (thrown == Pose.JABBING) {
            hurt(1 - side, options.fights().jab(), What.JAB);
        } else if (thrown == Pose.WINDING_UP) {
            hurt(1 - side, options.fights().haymaker(), What.HAYMAKER);
        }
    }

    private void hurt(int side, double damage, What what) {
        double taken = damage
                * options.fights().power().at(skaters.get(1 - side).toughness())
                * options.hits().drain().at(skaters.get(side).toughness());
        boxers[side] =
                new Boxer(boxers[side].place(), Math.max(0, boxers[side].health() - taken), Pose.HURT, HURT_TICKS);
        referee.note(what, boxers[side].place(), Vec.ZERO);
    }

    boolean knockedOut() {
        return boxers[0].health() == 0 || boxers[1].health() == 0;
    }

    /** Returns the boxer with less health or, if they are level, the one who began the fight. */
    Boxer loser() {
        return boxers[boxers[1 - instigator].health() < boxers[instigator].health() ? 1 - instigator : instigator];
    }

    Boxer winner() {
        return boxers[1 - TwoASide.sideOf(loser().place())];
    }

    void digest(Digest out) {
        Stream.of(boxers)
                .forEach(boxer -> out.add(boxer.place())
                        .add(boxer.health())
                        .add(boxer.pose())
                        .add(boxer.ticks()));
        out.add(instigator);
    }
}
