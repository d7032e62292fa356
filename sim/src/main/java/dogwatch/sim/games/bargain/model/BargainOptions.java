package dogwatch.sim.games.bargain.model;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.games.bargain.map.FloorStyle;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import java.util.List;

/**
 * Bargain's tuning, which is stored with every recording. Shares are whole percentages, and times are turns.
 *
 * @param startingDeals held from the outset; none in an ordinary run
 */
public record BargainOptions(
        Hero hero,
        Dungeon dungeon,
        List<FloorPlan> floors,
        List<Breed> breeds,
        Lord lord,
        List<Terms> deals,
        Scoring scoring,
        List<DealId> startingDeals) {
    public static final int FLOORS = 7;

    private static final int MOST = 10_000;

    public BargainOptions {
        floors = List.copyOf(floors);
        breeds = List.copyOf(breeds);
        deals = List.copyOf(deals);
        startingDeals = startingDeals.stream().distinct().toList();
        Numbers.require("the number of floors", floors.size(), FLOORS, FLOORS);
        Numbers.require("the number of starting deals", startingDeals.size(), 0, FLOORS);
        if (!deals.stream().map(Terms::deal).toList().equals(List.of(DealId.values()))) {
            throw new IllegalArgumentException("deals must list every deal once, in order");
        }
        if (!breeds.stream().map(Breed::kind).toList().equals(List.of(CreatureKind.values()))) {
            throw new IllegalArgumentException("breeds must list every kind once, in order");
        }
    }

    /**
     * How the player grows and heals.
     *
     * @param levelsAt the total experience for each level after the first
     * @param openingPercent the strength of a blow on an enemy that is asleep or off balance
     */
    public record Hero(
            int sight,
            List<Integer> levelsAt,
            int healthPerLevel,
            int attackPerLevel,
            int openingPercent,
            int flaskHealing,
            int stairHealing,
            int skipHealing) {
        public Hero {
            levelsAt = List.copyOf(levelsAt);
            Numbers.require("sight", sight, 1, TerrainGrid.COLUMNS);
            Numbers.require("the number of levels", levelsAt.size(), 0, 50);
            requireModest(
                    "a hero's figure",
                    0,
                    healthPerLevel,
                    attackPerLevel,
                    openingPercent,
                    flaskHealing,
                    stairHealing,
                    skipHealing);
        }
    }

    /**
     * The settings that all floors share.
     *
     * @param darkStep once the candle is out, the dark takes 1 health a turn, rising by 1 every this many turns
     * @param healthGrowth what each floor after the first adds to an enemy's health, as a percentage
     * @param chargePercent the strength of a ram's charge
     * @param reelTurns the turns that an enemy is off balance after a missed smash or a charge into a wall; 2 lets a
     *     player in a corridor step back in and strike
     */
    public record Dungeon(
            int attempts,
            int candle,
            int lowCandle,
            int darkStep,
            int fireDamage,
            int fireTurns,
            int spikeDamage,
            int wadingPercent,
            int wakePercent,
            int alarmRadius,
            int goldPerPile,
            int healthGrowth,
            int attackGrowth,
            int chargePercent,
            int reelTurns) {
        public Dungeon {
            Numbers.require("attempts", attempts, 0, 100);
            requireModest("a time", 1, candle, darkStep, fireTurns);
            requireModest(
                    "a dungeon's figure",
                    0,
                    lowCandle,
                    fireDamage,
                    spikeDamage,
                    wadingPercent,
                    wakePercent,
                    alarmRadius,
                    goldPerPile,
                    healthGrowth,
                    attackGrowth,
                    chargePercent,
                    reelTurns);
        }
    }

    /** One floor's contents. Its packs are drawn from {@code kinds}, where a kind listed twice is twice as common. */
    public record FloorPlan(
            FloorStyle scenery, List<CreatureKind> kinds, int packs, int packSize, int flasks, int piles) {
        public FloorPlan {
            kinds = List.copyOf(kinds);
            Numbers.require("the number of kinds", kinds.size(), 1, 50);
            Numbers.require("packs", packs, 0, 12);
            Numbers.require("packSize", packSize, 1, 6);
            Numbers.require("flasks", flasks, 0, 20);
            Numbers.require("piles", piles, 0, 20);
            if (kinds.contains(CreatureKind.PLAYER) || kinds.contains(CreatureKind.SIN_LORD)) {
                throw new IllegalArgumentException("a pack cannot hold the player or the Sin Lord");
            }
        }
    }

    /**
     * One kind of creature's statistics on the first floor.
     *
     * @param speed only orders the enemies' turns
     * @param range how far its special move reaches; for a summoner, also how many it can call
     * @param rest the turns between its special moves
     */
    public record Breed(
            CreatureKind kind, int health, int attack, int defence, int speed, int experience, int range, int rest) {
        public Breed {
            requireModest("a creature's health, attack or range", 1, health, attack, range);
            requireModest("a creature's figure", 0, defence, speed, experience, rest);
        }
    }

    /**
     * The Sin Lord's tuning.
     *
     * @param guards how many he summons at the start of each later phase
     * @param answerPercent the strength of his answer to a sin, to which each deal of that sin adds {@code
     *     perDealPercent}
     */
    public record Lord(
            int phases, int guards, int answerPercent, int perDealPercent, int devourHealing, int torporTurns) {
        public Lord {
            Numbers.require("phases", phases, 1, 7);
            Numbers.require("guards", guards, 0, 6);
            requireModest("the Sin Lord's figure", 0, answerPercent, perDealPercent, devourHealing, torporTurns);
        }
    }

    /**
     * A deal's numbers: the size of its benefit, the size of its cost, and a count or limit. Its card explains them.
     */
    public record Terms(DealId deal, int gain, int price, int pace) {
        public Terms {
            requireModest("a deal's gain or price", 0, gain, price);
            requireModest("a deal's pace", 1, pace);
        }
    }

    /** The gold and the turns that earn full marks in a victory. */
    public record Scoring(int parGold, int parTurns) {
        public Scoring {
            requireModest("a par", 1, parGold, parTurns);
        }
    }

    public Breed breed(CreatureKind kind) {
        return breeds.get(Keys.position(kind));
    }

    public Terms terms(DealId deal) {
        return deals.get(Keys.position(deal));
    }

    public BargainOptions startingWith(List<DealId> held) {
        return new BargainOptions(hero, dungeon, floors, breeds, lord, deals, scoring, held);
    }

    private static void requireModest(String name, int least, int... values) {
        for (int value : values) {
            Numbers.require(name, value, least, MOST);
        }
    }
}
