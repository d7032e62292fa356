package dogwatch.sim.games.bargain;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.RunWorld;
import java.util.Optional;

/** Turns the end of a run into its result. */
record BargainGrader(RunWorld world) {
    private static final int MARKS = 3;

    /** Grades a victory equally on health left, gold and speed. */
    Result victory() {
        BargainOptions.Scoring par = world.options.scoring();
        double health = (double) world.player.health / world.player.maxHealth;
        double gold = Math.min(1, (double) world.gold / par.parGold());
        double speed = Math.min(1, (double) par.parTurns() / world.turn);
        return Result.graded(
                Outcome.SUCCESS,
                (health + gold + speed) / MARKS,
                Message.of(
                        "bargain.reason.victory",
                        world.turn,
                        world.deals.pacts().size()));
    }

    /**
     * Grades a defeat. Reaching the Sin Lord is a partial result, graded on the damage done to him. Anything less is a
     * failure, graded on depth and level.
     */
    Result defeat(Message reason) {
        if (world.floor < BargainOptions.FLOORS) {
            double depth = (world.floor - 1.0) / (BargainOptions.FLOORS - 1);
            double growth = (world.level - 1.0)
                    / Math.max(1, world.options.hero().levelsAt().size());
            return Result.graded(Outcome.FAILURE, (depth + depth + growth) / MARKS, reason);
        }
        Optional<Creature> boss =
                world.enemies(enemy -> enemy.kind.boss()).stream().findFirst();
        double left = boss.map(lord -> (double) lord.health / lord.maxHealth).orElse(0.0);
        Message howNear = boss.map(lord -> Message.of("bargain.near.boss_health", lord.health, lord.maxHealth))
                .orElse(Message.of("bargain.near.fell_together"));
        return Result.graded(Outcome.PARTIAL, 1 - left, reason).withNearMiss(howNear);
    }
}
