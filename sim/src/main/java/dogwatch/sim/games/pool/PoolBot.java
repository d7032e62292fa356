package dogwatch.sim.games.pool;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Vec;
import java.util.List;

/**
 * The pool bot. It thinks, walks to its place and holds the backswing, with errors that depend on its skill. A random
 * bot aims anywhere.
 */
final class PoolBot implements Bot<PoolView, PoolAction> {
    /** The bot's aim error in radians, for each unit of its profile's aim error. */
    private static final double RADIANS_PER_WIDTH = 0.6;

    private static final double POWER_ERROR_PER_SECOND = 0.12;
    private static final int REACTIONS_PER_THOUGHT = 2;
    private static final double THERE_WITHIN = 1e-6;
    private static final double LEAST_POWER = 0.1;
    private static final int USUAL_STAKE = 10;

    private final Skill skill;
    private final Rng rng;
    private int waited;
    private double place = -1;
    private double power;

    PoolBot(Skill skill, Rng rng) {
        this.skill = skill;
        this.rng = rng;
    }

    @Override
    public List<PoolAction> decide(PoolView view) {
        if (view.shooter() != view.seat() || view.stage() == PoolView.Stage.ROLLING) {
            waited = 0;
            place = -1;
            return List.of();
        } else if (waited++
                < REACTIONS_PER_THOUGHT * skill.profile().reactionTicks()
                        + skill.profile().pressTicks()) {
            return List.of();
        }
        return switch (view.stage()) {
            case WAGER ->
                List.of(
                        view.mostStake() == 0
                                ? new PoolAction.Friendly()
                                : new PoolAction.Wager(Math.min(USUAL_STAKE, view.mostStake())));
            case PLACING -> {
                waited = 0;
                yield List.of(new PoolAction.Place(spot(view)));
            }
            case AIMING -> shoot(view);
            case ROLLING, OVER -> List.of();
        };
    }

    private Vec spot(PoolView view) {
        return skill == Skill.RANDOM
                ? new Vec(rng.between(0, TableShape.LENGTH), rng.between(0, TableShape.WIDTH))
                : new ShotPlanner(view, skill == Skill.EXPERT).spot();
    }

    private List<PoolAction> shoot(PoolView view) {
        if (place < 0) {
            Vec cue = view.cueBall().orElseThrow();
            ShotPlanner.Shot shot = plan(view, cue);
            double error = rng.gaussian() * skill.profile().aimError() * RADIANS_PER_WIDTH * view.shake();
            place = TableShape.placeBehind(cue, ShotPlanner.turned(shot.way(), error));
            power = Numbers.clamp(
                    shot.power() + rng.gaussian() * skill.profile().reactionSeconds() * POWER_ERROR_PER_SECOND,
                    LEAST_POWER,
                    1);
            return List.of(new PoolAction.WalkTo(place));
        } else if (view.power() >= 0) {
            return view.power() >= power ? List.of(new PoolAction.Strike()) : List.of();
        }
        return TableShape.standing(view.place()).distanceTo(TableShape.standing(place)) < THERE_WITHIN
                ? List.of(new PoolAction.Draw())
                : List.of();
    }

    private ShotPlanner.Shot plan(PoolView view, Vec cue) {
        if (skill == Skill.RANDOM) {
            return new ShotPlanner.Shot(
                    ShotPlanner.turned(new Vec(1, 0), rng.between(0, 2 * Math.PI)), rng.nextDouble());
        }
        return view.shots() == 0
                ? new ShotPlanner.Shot(TableShape.unit(TableShape.FOOT_SPOT.minus(cue)), 1)
                : new ShotPlanner(view, skill == Skill.EXPERT).shot(cue);
    }
}
