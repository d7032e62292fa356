package dogwatch.sim.games.bargain;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.deals.Deals;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.TurnPhase;
import dogwatch.sim.games.bargain.rules.Creature;
import dogwatch.sim.games.bargain.rules.EnemyPlanner;
import dogwatch.sim.games.bargain.rules.FloorState;
import dogwatch.sim.games.bargain.rules.HeldDeal;
import dogwatch.sim.games.bargain.rules.RunWorld;
import dogwatch.sim.games.bargain.rules.TurnSequencer;
import dogwatch.sim.games.bargain.rules.ViewBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A hand-drawn floor at difficulty 3, walled all round. Terrain has its usual glyphs; {@code @} is the player,
 * {@code $} gold and {@code !} a flask. An enemy is a capital letter when awake and a small one when asleep.
 */
final class Scene {
    static final BargainOptions OPTIONS = new BargainGame().options(3);

    /** One for each kind, in order. */
    private static final String LETTERS = "@IYBAROHCLMDS";

    final RunWorld world;
    private final List<Creature> cast = new ArrayList<>();
    private final List<Creature> sleepers = new ArrayList<>();
    private final TurnSequencer stepper;
    private boolean begun;
    Verdict verdict;

    /** Rows are parted by slashes. */
    Scene(String map, Function<HeldDeal, HeldDeal.Clauses> drafter) {
        List<String> rows = List.of(map.split("/", -1));
        world = new RunWorld(OPTIONS, new Rng(1), drafter);
        Cell corner = cell(rows.get(0).length() - 1, rows.size() - 1);
        world.arrive(
                map.contains("S") ? BargainOptions.FLOORS : 1,
                new FloorState(new TerrainGrid(Terrain.WALL), corner),
                corner);
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                place(rows.get(row).charAt(column), cell(column, row));
            }
        }
        world.look();
        stepper = new TurnSequencer(world);
    }

    static Scene of(String map) {
        return new Scene(map, Deals::draft);
    }

    /** Counted from the top left of the drawing. */
    static Cell cell(int column, int row) {
        return new Cell(column + 1, row + 1);
    }

    private void place(char glyph, Cell cell) {
        world.ground.grid.set(
                cell,
                Stream.of(Terrain.values())
                        .filter(terrain -> terrain.glyph() == glyph)
                        .findFirst()
                        .orElse(Terrain.FLOOR));
        int kind = LETTERS.indexOf(Character.toUpperCase(glyph));
        if (glyph == '@') {
            world.player.at = cell;
        } else if (glyph == '$' || glyph == '!') {
            world.ground.put(cell, glyph == '$' ? Loot.GOLD : Loot.FLASK);
        } else if (kind > 0) {
            Creature enemy = world.spawn(List.of(CreatureKind.values()).get(kind), cell);
            cast.add(enemy);
            if (Character.isUpperCase(glyph)) {
                world.wake(enemy);
            } else {
                sleepers.add(enemy);
            }
        }
    }

    Scene holding(DealId... deals) {
        Stream.of(deals).forEach(world.deals::sign);
        return this;
    }

    Scene health(int health) {
        world.player.health = health;
        return this;
    }

    /** Sets the health of the drawn enemies, in reading order. */
    Scene enemyHealth(int... healths) {
        for (int index = 0; index < healths.length; index++) {
            enemy(index).health = healths[index];
            enemy(index).maxHealth = Math.max(healths[index], enemy(index).maxHealth);
        }
        return this;
    }

    Creature enemy(int index) {
        return cast.get(index);
    }

    private void begin() {
        if (!begun) {
            begun = true;
            new EnemyPlanner(world).planAll();
            sleepers.forEach(sleeper -> sleeper.intent = EnemyIntent.harmless(EnemyTactic.SLEEP));
        }
    }

    Scene play(String script) {
        Script.parse(script).forEach(this::act);
        return this;
    }

    Verdict act(BargainAction action) {
        begin();
        verdict = stepper.step(action);
        return verdict;
    }

    BargainView view() {
        begin();
        return new ViewBuilder(world).view(0, stepper.steps());
    }

    List<TurnPhase> phases() {
        return stepper.passed();
    }

    <E extends RunEvent> List<E> events(Class<E> type) {
        return view().events().stream().filter(type::isInstance).map(type::cast).toList();
    }

    int lost() {
        return world.player.maxHealth - world.player.health;
    }

    boolean dead() {
        return world.state == RunState.DEATH;
    }

    String digest() {
        begin();
        Digest digest = new Digest();
        world.digest(digest);
        return digest.hex();
    }
}
