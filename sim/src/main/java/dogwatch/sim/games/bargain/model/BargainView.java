package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the player knows. The same instance is returned until the next input.
 *
 * @param step how many inputs have changed the run; when it rises, {@code events} are new
 * @param squares one for each of {@link TerrainGrid#CELLS}
 * @param enemies those in sight, those taking aim and those sensed, in order of id
 * @param prospects every legal move and attack, in compass order
 * @param deals in the order taken, which is the order in which they apply
 * @param boss null except on the last floor
 * @param events what the last input caused, in order
 */
public record BargainView(
        long seed,
        int step,
        int turn,
        TurnPhase phase,
        RunState state,
        Floor floor,
        List<Square> squares,
        Hero hero,
        List<Enemy> enemies,
        List<Prospect> prospects,
        List<Held> deals,
        @Nullable Choice offer,
        @Nullable Boss boss,
        List<RunEvent> events,
        @Nullable HarmSource causeOfDeath) {
    public BargainView {
        squares = List.copyOf(squares);
        enemies = List.copyOf(enemies);
        prospects = List.copyOf(prospects);
        deals = List.copyOf(deals);
        events = List.copyOf(events);
    }

    /** The floor's number from 1, and its candle in turns. At {@code lowCandle} or less it is time to leave. */
    public record Floor(int number, int candle, int fullCandle, int lowCandle, int fireDamage, int spikeDamage) {
        public Message title() {
            return Message.of("bargain.floor." + number);
        }
    }

    /**
     * A cell as it is, or as it was last seen.
     *
     * @param fire turns of burning left; always 0 out of sight
     */
    public record Square(Terrain terrain, Loot loot, boolean visible, int fire) {
        public static final Square UNSEEN = new Square(Terrain.UNKNOWN, Loot.NONE, false, 0);
    }

    /**
     * The player's statistics, with deals applied.
     *
     * @param nextLevelAt the experience that brings the next level, or 0 at the last
     */
    public record Hero(
            int id,
            Cell at,
            int health,
            int maxHealth,
            int attack,
            int sight,
            int level,
            int experience,
            int nextLevelAt,
            int gold,
            int kills,
            int flaskHealing,
            boolean wading) {}

    /** What an enemy's figure should show besides its health. */
    public enum Status {
        ASLEEP,
        OFF_BALANCE,
        WADING,
        FLYING,
        SUMMONED,
        ENRAGED
    }

    /** An enemy. It is not {@code inSight} when it is known only by its aim or through a deal. */
    public record Enemy(
            int id,
            CreatureKind kind,
            Cell at,
            int health,
            int maxHealth,
            int attack,
            List<Status> statuses,
            EnemyIntent intent,
            boolean inSight) {
        public Enemy {
            statuses = List.copyOf(statuses);
        }

        public boolean awake() {
            return intent.tactic() != EnemyTactic.SLEEP;
        }
    }

    /** The damage that an action would do to one enemy. */
    public record Hit(int enemy, int damage) {}

    /**
     * A forecast of what pressing a direction would do.
     *
     * @param endsAt where the player would then stand
     * @param toll the health that deals and spikes would take for it
     */
    public record Prospect(StepDirection way, BargainAction action, Cell endsAt, List<Hit> hits, int toll) {
        public Prospect {
            hits = List.copyOf(hits);
        }
    }

    /** A deal that the player holds. If it has a counter, the label describes it, with the count as its argument. */
    public record Held(DealText card, int counter, @Nullable Message counterLabel) {}

    /** The open offer, with the health that refusing it would restore. */
    public record Choice(DealOffer offer, List<DealText> cards, int skipHealing) {
        public Choice {
            cards = List.copyOf(cards);
        }
    }

    /** The Sin Lord's phase, from 1, and the sins that he answers in it. */
    public record Boss(int phase, int phases, List<Sin> answers) {
        public Boss {
            answers = List.copyOf(answers);
        }
    }

    public Square at(Cell cell) {
        return cell.within(TerrainGrid.COLUMNS, TerrainGrid.ROWS)
                ? squares.get(TerrainGrid.index(cell))
                : Square.UNSEEN;
    }

    public Optional<Enemy> enemyAt(Cell cell) {
        return enemies.stream().filter(enemy -> enemy.at().equals(cell)).findFirst();
    }

    /** Returns the health that enemies and fire would take from a player who ended this turn on the cell. */
    public int threatAt(Cell cell) {
        int damage = at(cell).fire() > 0 ? floor.fireDamage() : 0;
        for (Enemy enemy : enemies) {
            damage += enemy.intent().cells().contains(cell) ? enemy.intent().damage() : 0;
        }
        return damage;
    }

    public boolean holds(DealId deal) {
        return deals.stream().anyMatch(held -> held.card().deal() == deal);
    }
}
