package dogwatch.sim.games.bargain.bots;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.games.bargain.guide.RouteFinder;
import dogwatch.sim.games.bargain.map.GridSearch;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.BargainView.Enemy;
import dogwatch.sim.games.bargain.model.BargainView.Prospect;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.Loot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses a bot's move in a fight by weighing damage dealt against damage taken, one turn ahead. */
final class FightPlanner {
    /** The chance of overlooking one enemy's intent, for each unit of the profile's aim error. */
    private static final double OVERSIGHT = 10;

    private static final double KILL_WORTH = 6;
    private static final double DAMAGE_WORTH = 0.3;

    /** The weight of a strike that follows the player, which stepping away only postpones. */
    private static final double PURSUING_SHARE = 0.15;

    private static final double STEP_WORTH = 0.5;

    /** How much bolder the bot gets with each turn in which it neither hits nor closes in, which ends stand-offs. */
    private static final double IMPATIENCE = 0.25;

    private static final int PATIENCE_RETURNS = 5;
    private static final int LOST = 40;
    private static final int FLASK_DETOUR = 6;
    private static final double FATAL = 1000;

    private final SkillProfile profile;
    private final Rng rng;
    private int idleTurns;
    private int closest;
    private int lastTurn;
    private @Nullable Cell lastSeen;
    private int lastSeenFloor;

    FightPlanner(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    /**
     * Returns the path to an enemy or to where one was last seen, so that one at the edge of sight causes no dithering.
     */
    Optional<List<Cell>> pursue(BargainView view, RouteFinder ways, List<Cell> toEnemy) {
        List<Cell> path = toEnemy;
        if (path.isEmpty()
                && lastSeen != null
                && lastSeenFloor == view.floor().number()
                && view.floor().candle() > view.floor().lowCandle()) {
            path = view.at(lastSeen).visible() ? List.of() : ways.pathTo(lastSeen);
        }
        lastSeen = path.isEmpty() ? null : path.get(path.size() - 1);
        lastSeenFloor = view.floor().number();
        return path.isEmpty() ? Optional.empty() : Optional.of(path);
    }

    BargainAction choose(BargainView view, RouteFinder ways, boolean hurt) {
        if (view.turn() > lastTurn + PATIENCE_RETURNS) {
            idleTurns = 0;
            closest = LOST;
        }
        List<Enemy> heeded = view.enemies().stream()
                .filter(enemy -> !rng.chance(profile.aimError() * OVERSIGHT))
                .toList();
        Cell goal = goal(view, ways, hurt);
        GridSearch toGoal = ways.distancesFrom(goal);
        Prospect best = new Prospect(
                StepDirection.N, new BargainAction.Wait(), view.hero().at(), List.of(), 0);
        double bestWorth = worth(view, best, heeded, toGoal);
        for (Prospect prospect : view.prospects()) {
            double worth = worth(view, prospect, heeded, toGoal);
            if (worth > bestWorth) {
                best = prospect;
                bestWorth = worth;
            }
        }
        int steps = toGoal.stepsTo(best.endsAt());
        if (!best.hits().isEmpty()) {
            idleTurns = 0;
            closest = LOST;
        } else if (steps < closest) {
            closest = steps;
        } else {
            idleTurns++;
        }
        lastTurn = view.turn();
        return best.action();
    }

    private Cell goal(BargainView view, RouteFinder ways, boolean hurt) {
        List<Cell> path = view.floor().candle() <= view.floor().lowCandle() ? ways.pathToStairs() : List.of();
        if (path.isEmpty() && hurt) {
            path = ways.pathToLoot(Loot.FLASK);
            path = path.size() <= FLASK_DETOUR ? path : List.of();
        }
        if (path.isEmpty()) {
            path = pursue(view, ways, ways.pathToEnemy(Enemy::awake)).orElseGet(ways::explorePath);
        }
        return path.isEmpty() ? view.hero().at() : path.get(path.size() - 1);
    }

    private double worth(BargainView view, Prospect prospect, List<Enemy> heeded, GridSearch toGoal) {
        Cell at = prospect.endsAt();
        double gain = 0;
        double certain =
                prospect.toll() + (view.at(at).fire() > 0 ? view.floor().fireDamage() : 0);
        double pursuing = 0;
        for (Enemy enemy : view.enemies()) {
            int damage = damageTo(enemy, prospect);
            boolean dies = damage >= enemy.health();
            gain += DAMAGE_WORTH * Math.min(damage, enemy.health()) + (dies ? KILL_WORTH : 0);
            if (!dies && heeded.contains(enemy) && enemy.intent().cells().contains(at)) {
                boolean follows = enemy.intent().tactic() == EnemyTactic.STRIKE
                        && !prospect.hits().isEmpty();
                pursuing += follows ? enemy.intent().damage() : 0;
                certain += follows ? 0 : enemy.intent().damage();
            }
        }
        double keenness = 1 + IMPATIENCE * idleTurns;
        // A hit counts as a step closer, because the bot cannot get nearer than beside an enemy and need not.
        int steps = prospect.hits().isEmpty()
                ? Math.min(LOST, toGoal.stepsTo(at))
                : Math.min(
                        LOST,
                        Math.min(toGoal.stepsTo(at), toGoal.stepsTo(view.hero().at())) - 1);
        double fatal =
                certain + pursuing >= view.hero().health() && view.floor().candle() > 0
                        ? FATAL / keenness / keenness
                        : 0;
        return keenness * (gain - STEP_WORTH * steps) - certain - PURSUING_SHARE * pursuing - fatal;
    }

    private static int damageTo(Enemy enemy, Prospect prospect) {
        for (BargainView.Hit hit : prospect.hits()) {
            if (hit.enemy() == enemy.id()) {
                return hit.damage();
            }
        }
        return 0;
    }
}
