package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.Compass;
import dogwatch.sim.games.bargain.map.Grid;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.Intent;
import dogwatch.sim.games.bargain.model.Tactic;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Chooses what each enemy will do next. An enemy takes aim only at a player whom it can see. */
public final class Planner {

    private final World world;
    private final Grid grid;
    private final Cell prey;

    public Planner(World world) {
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

    private Intent plan(Creature enemy) {
        if (enemy.dazed > 0) {
            return Intent.harmless(Tactic.RECOVER);
        }
        Optional<Intent> special = world.seenFrom(enemy.at) ? special(enemy) : Optional.empty();
        return special.orElse(Intent.harmless(Tactic.ADVANCE));
    }

    private Optional<Intent> special(Creature enemy) {
        int range = enemy.breed.range();
        int distance = enemy.at.kingStepsTo(prey);
        boolean ready = enemy.cooldown == 0;
        boolean inLine = grid.reaches(enemy.at, prey, range);
        return switch (enemy.kind) {
            case BRUTE -> when(inLine, Tactic.SMASH, () -> Shapes.arc(grid, enemy.at, prey), enemy.attack);
            case BLOAT -> when(inLine, Tactic.BURST, () -> grid.star(enemy.at, range), enemy.attack);
            case ARCHER ->
                when(ready && inLine, Tactic.SHOOT, () -> lineOfAim(enemy), enemy.attack)
                        .or(() -> when(
                                enemy.cooldown == enemy.breed.rest() && distance <= 2, Tactic.RETREAT, List::of, 0));
            case RAM ->
                when(
                                ready && inLine && distance > 1,
                                Tactic.CHARGE,
                                () -> lineOfAim(enemy),
                                Percent.of(enemy.attack, world.options.dungeon().chargePercent()))
                        .or(() -> strike(enemy, 1));
            case HEXER -> when(ready && distance <= range, Tactic.HEX, () -> Shapes.cross(grid, prey, 1), enemy.attack);
            case CANTOR ->
                when(ready && enemy.beat < range, Tactic.SUMMON, List::of, 0).or(() -> strike(enemy, 1));
            case SIN_LORD -> new SinLord(world).plan(enemy).or(() -> strike(enemy, 1));
            case PLAYER, IMP, HARPY, LANCER, MIMIC, SHADE -> strike(enemy, range);
        };
    }

    /** It is readied a step early, so that walking into reach is never free. */
    private Optional<Intent> strike(Creature enemy, int reach) {
        return when(
                enemy.at.kingStepsTo(prey) <= reach + 1, Tactic.STRIKE, () -> grid.star(enemy.at, reach), enemy.attack);
    }

    private List<Cell> lineOfAim(Creature enemy) {
        return grid.line(enemy.at, Compass.towards(enemy.at, prey), enemy.breed.range());
    }

    private static Optional<Intent> when(boolean possible, Tactic tactic, Supplier<List<Cell>> cells, int damage) {
        return possible ? Optional.of(new Intent(tactic, cells.get(), damage)) : Optional.empty();
    }
}
