package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Chooses what each enemy will do next. An enemy takes aim only at a player whom it can see. */
public final class EnemyPlanner {

    private final RunWorld world;
    private final TerrainGrid grid;
    private final Cell prey;

    public EnemyPlanner(RunWorld world) {
        this.world = world;
        this.grid = world.ground.grid;
        this.prey = world.player.at;
    }

    public void planAll() {
        BargainOptions.Dungeon dungeon = world.options.dungeon();
        for (Creature enemy : world.enemies()) {
            if (enemy.asleep() && world.seenFrom(enemy.at) && Percent.roll(world.rng, dungeon.wakePercent())) {
                world.alarm(enemy.at, dungeon.alarmRadius());
            }
        }
        for (Creature enemy : world.enemies()) {
            if (!enemy.asleep()) {
                enemy.intent = plan(enemy);
            }
        }
    }

    private EnemyIntent plan(Creature enemy) {
        if (enemy.dazed > 0) {
            return EnemyIntent.harmless(EnemyTactic.RECOVER);
        }
        Optional<EnemyIntent> special = world.seenFrom(enemy.at) ? special(enemy) : Optional.empty();
        return special.orElse(EnemyIntent.harmless(EnemyTactic.ADVANCE));
    }

    private Optional<EnemyIntent> special(Creature enemy) {
        int range = enemy.breed.range();
        int distance = enemy.at.kingStepsTo(prey);
        boolean ready = enemy.cooldown == 0;
        boolean inLine = grid.reaches(enemy.at, prey, range);
        return switch (enemy.kind) {
            case BRUTE -> when(inLine, EnemyTactic.SMASH, () -> AttackShapes.arc(grid, enemy.at, prey), enemy.attack);
            case BLOAT -> when(inLine, EnemyTactic.BURST, () -> grid.star(enemy.at, range), enemy.attack);
            case ARCHER ->
                when(ready && inLine, EnemyTactic.SHOOT, () -> lineOfAim(enemy), enemy.attack)
                        .or(() -> when(
                                enemy.cooldown == enemy.breed.rest() && distance <= 2,
                                EnemyTactic.RETREAT,
                                List::of,
                                0));
            case RAM ->
                when(
                                ready && inLine && distance > 1,
                                EnemyTactic.CHARGE,
                                () -> lineOfAim(enemy),
                                Percent.of(enemy.attack, world.options.dungeon().chargePercent()))
                        .or(() -> strike(enemy, 1));
            case HEXER ->
                when(
                        ready && distance <= range,
                        EnemyTactic.HEX,
                        () -> AttackShapes.cross(grid, prey, 1),
                        enemy.attack);
            case CANTOR ->
                when(ready && enemy.patternStep < range, EnemyTactic.SUMMON, List::of, 0)
                        .or(() -> strike(enemy, 1));
            case SIN_LORD -> new SinLord(world).plan(enemy).or(() -> strike(enemy, 1));
            case PLAYER, IMP, HARPY, LANCER, MIMIC, SHADE -> strike(enemy, range);
        };
    }

    /** Plans a strike one step before the player is in reach, so that walking into reach is never free. */
    private Optional<EnemyIntent> strike(Creature enemy, int reach) {
        return when(
                enemy.at.kingStepsTo(prey) <= reach + 1,
                EnemyTactic.STRIKE,
                () -> grid.star(enemy.at, reach),
                enemy.attack);
    }

    private List<Cell> lineOfAim(Creature enemy) {
        return grid.line(enemy.at, StepDirection.towards(enemy.at, prey), enemy.breed.range());
    }

    private static Optional<EnemyIntent> when(
            boolean possible, EnemyTactic tactic, Supplier<List<Cell>> cells, int damage) {
        return possible ? Optional.of(new EnemyIntent(tactic, cells.get(), damage)) : Optional.empty();
    }
}
