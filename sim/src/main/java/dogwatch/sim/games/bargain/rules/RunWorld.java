package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.bargain.map.FieldOfView;
import dogwatch.sim.games.bargain.map.GridSearch;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.HarmSource;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.RunState;
import dogwatch.sim.games.bargain.model.TurnPhase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The whole state of a run, secrets included. */
public final class RunWorld {
    public final BargainOptions options;
    public final HeldDeals deals;
    public final Combat combat = new Combat(this);
    public final Creature player;
    public FloorState ground = new FloorState(new TerrainGrid(Terrain.WALL), new Cell(1, 1));
    public int floor;
    public int candle;
    public int gold;
    public int level = 1;
    public int experience;
    public int turn;
    public TurnPhase phase = TurnPhase.PLAYER_INPUT;
    public RunState state = RunState.PLAYING;

    public @Nullable HarmSource causeOfDeath;

    Rng rng;
    int kills;
    int bossPhase = 1;
    final List<RunEvent> events = new ArrayList<>();

    private final List<Creature> enemies = new ArrayList<>();
    private int nextId;
    private BitSet exposed = new BitSet();
    private final BitSet visible = new BitSet();

    /** Creates a world with no floor yet. {@code drafter} creates each deal's hooks. */
    public RunWorld(BargainOptions options, Rng rng, Function<HeldDeal, HeldDeal.Clauses> drafter) {
        this.options = options;
        this.rng = rng;
        this.deals = new HeldDeals(this, drafter);
        BargainOptions.Breed breed = options.breed(CreatureKind.PLAYER);
        this.player = new Creature(nextId++, breed, ground.goal, breed.health(), breed.attack());
    }

    /** Puts the player on a new, empty floor. */
    public void arrive(int number, FloorState next, Cell start) {
        floor = number;
        ground = next;
        player.at = start;
        candle = options.dungeon().candle();
        enemies.clear();
        visible.clear();
        report(new RunEvent.FloorEntered(number));
    }

    /** Returns the living enemies in order of id. The list is a copy, so they may die while it is iterated. */
    public List<Creature> enemies() {
        return List.copyOf(enemies);
    }

    public List<Creature> enemies(Predicate<Creature> wanted) {
        return enemies.stream().filter(wanted).toList();
    }

    public List<Creature> huntersInSight() {
        return enemies(enemy -> !enemy.asleep() && sees(enemy.at));
    }

    /** Returns the enemies that are one clear step from a cell. */
    public List<Creature> beside(Cell cell) {
        return enemies(enemy -> ground.grid.reaches(cell, enemy.at, 1));
    }

    public Optional<Creature> creatureAt(Cell cell) {
        for (Creature enemy : enemies) {
            if (enemy.at.equals(cell)) {
                return Optional.of(enemy);
            }
        }
        return player.at.equals(cell) ? Optional.of(player) : Optional.empty();
    }

    /** Adds a sleeping enemy, as strong as this floor makes it. */
    public Creature spawn(CreatureKind kind, Cell at) {
        BargainOptions.Breed breed = options.breed(kind);
        int health = Percent.more(breed.health(), options.dungeon().healthGrowth() * (floor - 1));
        int attack = Percent.more(breed.attack(), options.dungeon().attackGrowth() * (floor - 1));
        Creature enemy = new Creature(nextId++, breed, at, health, attack);
        enemies.add(enemy);
        return enemy;
    }

    /** Summons an awake enemy to the nearest free cell, if there is one. */
    public void summon(CreatureKind kind, Cell near) {
        freeCellNear(near).ifPresent(at -> {
            Creature enemy = spawn(kind, at);
            enemy.flags.add(Creature.Flag.SUMMONED);
            enemy.intent = EnemyIntent.harmless(EnemyTactic.ADVANCE);
            report(at, new RunEvent.Summoned(enemy.id, kind, at));
        });
    }

    Optional<Cell> freeCellNear(Cell near) {
        TerrainGrid grid = ground.grid;
        List<Cell> path = GridSearch.toNearest(
                grid,
                near,
                index -> grid.at(index).walkable(),
                index -> grid.at(index) == Terrain.FLOOR
                        && creatureAt(TerrainGrid.CELLS.get(index)).isEmpty());
        return path.isEmpty() ? Optional.empty() : Optional.of(path.get(path.size() - 1));
    }

    void remove(Creature enemy) {
        enemies.remove(enemy);
    }

    public void wake(Creature enemy) {
        if (enemy.asleep()) {
            enemy.intent = EnemyIntent.harmless(EnemyTactic.ADVANCE);
            report(enemy.at, new RunEvent.Woke(enemy.id, enemy.kind, enemy.at));
        }
    }

    /** Wakes every sleeping enemy within the radius, and returns whether there were any. */
    public boolean alarm(Cell centre, int radius) {
        List<Creature> sleepers = enemies(enemy -> enemy.asleep() && TerrainGrid.inDisc(centre, enemy.at, radius));
        sleepers.forEach(this::wake);
        return !sleepers.isEmpty();
    }

    /** Moves a creature, and applies the effect of the terrain that it lands on. */
    public void move(Creature mover, Cell to, RunEvent.Gait gait) {
        report(sees(mover.at) ? mover.at : to, new RunEvent.Moved(mover.id, mover.at, to, gait));
        mover.at = to;
        Terrain terrain = mover.kind.flies() ? Terrain.FLOOR : ground.grid.at(to);
        if (terrain == Terrain.REEDS) {
            ground.grid.set(to, Terrain.FLOOR);
        } else if (terrain == Terrain.SPIKES) {
            combat.harm(mover, options.dungeon().spikeDamage(), HarmSource.SPIKES);
        } else if (terrain == Terrain.PIT) {
            combat.harm(mover, mover.health, HarmSource.PIT);
        }
        if (mover.kind == CreatureKind.PLAYER) {
            look();
        }
    }

    public boolean wading(Creature creature) {
        return !creature.kind.flies() && ground.grid.at(creature.at) == Terrain.WATER;
    }

    int sight() {
        return Math.max(2, deals.fold(options.hero().sight(), DealHook::sight));
    }

    /** Works out what the player sees, and remembers it. */
    public void look() {
        int radius = sight();
        exposed = FieldOfView.from(
                ground.grid, player.at, Math.max(radius, options.hero().sight()));
        visible.clear();
        for (int index = exposed.nextSetBit(0); index >= 0; index = exposed.nextSetBit(index + 1)) {
            if (TerrainGrid.inDisc(player.at, TerrainGrid.CELLS.get(index), radius)) {
                visible.set(index);
                ground.remember(index);
            }
        }
        for (Creature enemy : enemies) {
            if (sees(enemy.at) && enemy.flags.add(Creature.Flag.SPOTTED)) {
                report(new RunEvent.Spotted(enemy.id, enemy.kind, enemy.at));
            }
        }
    }

    public boolean sees(Cell cell) {
        return visible.get(TerrainGrid.index(cell));
    }

    /**
     * Returns whether an enemy on the cell can see the player. Deals that shorten the player's sight do not affect it.
     */
    boolean seenFrom(Cell cell) {
        return exposed.get(TerrainGrid.index(cell));
    }

    void report(RunEvent event) {
        events.add(event);
    }

    /** Reports an event only if the player can see where it happens. */
    void report(Cell where, RunEvent event) {
        if (sees(where) || where.equals(player.at)) {
            report(event);
        }
    }

    /** Adds the run's state to the digest. Keep the order, because recordings and golden runs store the result. */
    public void digest(Digest out) {
        out.add(floor)
                .add(turn)
                .add(phase)
                .add(state)
                .add(candle)
                .add(gold)
                .add(kills)
                .add(bossPhase)
                .add(nextId);
        player.digest(out.add(experience).add(level).add(sight()));
        out.add(enemies.size());
        enemies.forEach(enemy -> enemy.digest(out));
        deals.digest(out);
        ground.digest(out);
        rng.digest(out);
    }
}
