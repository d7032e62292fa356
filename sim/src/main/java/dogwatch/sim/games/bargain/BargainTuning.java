package dogwatch.sim.games.bargain;

import static dogwatch.sim.games.bargain.model.CreatureKind.ARCHER;
import static dogwatch.sim.games.bargain.model.CreatureKind.BLOAT;
import static dogwatch.sim.games.bargain.model.CreatureKind.BRUTE;
import static dogwatch.sim.games.bargain.model.CreatureKind.CANTOR;
import static dogwatch.sim.games.bargain.model.CreatureKind.HARPY;
import static dogwatch.sim.games.bargain.model.CreatureKind.HEXER;
import static dogwatch.sim.games.bargain.model.CreatureKind.IMP;
import static dogwatch.sim.games.bargain.model.CreatureKind.LANCER;
import static dogwatch.sim.games.bargain.model.CreatureKind.RAM;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.games.bargain.map.FloorStyle;
import dogwatch.sim.games.bargain.map.WallLayout;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainOptions.Breed;
import dogwatch.sim.games.bargain.model.BargainOptions.FloorPlan;
import dogwatch.sim.games.bargain.model.BargainOptions.Terms;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.rules.Percent;
import java.util.List;

/** Every number that tunes the game. {@link BargainOptions} says what each one means. */
final class BargainTuning {
    /** One difficulty level: enemies' health and attack as percentages, and the turns in a candle. */
    private record Level(int health, int attack, int candle) {}

    private static final List<Level> LEVELS = List.of(
            new Level(85, 75, 320),
            new Level(92, 88, 290),
            new Level(100, 100, 260),
            new Level(106, 110, 245),
            new Level(112, 122, 230));

    private static final BargainOptions.Hero HERO = new BargainOptions.Hero(
            /* sight= */ 7,
            /* levelsAt= */ List.of(20, 60, 120, 200, 300, 420),
            /* healthPerLevel= */ 10,
            /* attackPerLevel= */ 2,
            /* openingPercent= */ 200,
            /* flaskHealing= */ 25,
            /* stairHealing= */ 25,
            /* skipHealing= */ 40);

    /**
     * The floors. A style's numbers are reed patches, pools, pits and spikes. After the enemy kinds come packs, pack
     * size, flasks and piles of gold.
     */
    private static final List<FloorPlan> FLOORS = List.of(
            new FloorPlan(new FloorStyle(WallLayout.ROOMS, 2, 1, 0, 2), List.of(IMP, IMP, BRUTE, ARCHER), 5, 2, 2, 4),
            new FloorPlan(
                    new FloorStyle(WallLayout.CAVES, 9, 2, 0, 0), List.of(IMP, HARPY, BLOAT, BRUTE, RAM), 6, 2, 2, 4),
            new FloorPlan(
                    new FloorStyle(WallLayout.ROOMS, 1, 9, 0, 0),
                    List.of(IMP, ARCHER, LANCER, BLOAT, CANTOR),
                    6,
                    2,
                    2,
                    4),
            new FloorPlan(
                    new FloorStyle(WallLayout.HALLS, 0, 0, 1, 14), List.of(IMP, ARCHER, RAM, BRUTE, HEXER), 4, 3, 2, 4),
            new FloorPlan(
                    new FloorStyle(WallLayout.CAVES, 2, 0, 7, 0),
                    List.of(HARPY, HARPY, RAM, ARCHER, HEXER, BRUTE),
                    4,
                    3,
                    2,
                    4),
            new FloorPlan(
                    new FloorStyle(WallLayout.MAZE, 4, 1, 0, 4),
                    List.of(LANCER, BRUTE, BLOAT, HEXER, CANTOR, RAM),
                    5,
                    3,
                    3,
                    4),
            new FloorPlan(new FloorStyle(WallLayout.ARENA, 0, 2, 0, 4), List.of(IMP, ARCHER, BLOAT), 0, 1, 2, 0));

    /** The creatures. The numbers are health, attack, defence, speed, experience, range and rest. */
    private static final List<Breed> BREEDS = List.of(
            new Breed(CreatureKind.PLAYER, 100, 10, 0, 10, 0, 1, 0),
            new Breed(IMP, 18, 6, 0, 12, 3, 1, 0),
            new Breed(HARPY, 15, 7, 0, 16, 4, 1, 0),
            new Breed(BRUTE, 48, 18, 0, 6, 7, 1, 0),
            new Breed(ARCHER, 16, 10, 0, 9, 5, 5, 3),
            new Breed(RAM, 28, 6, 0, 11, 6, 6, 3),
            new Breed(BLOAT, 22, 22, 0, 5, 4, 1, 0),
            new Breed(HEXER, 18, 9, 0, 8, 6, 5, 3),
            new Breed(CANTOR, 26, 4, 0, 7, 7, 3, 3),
            new Breed(LANCER, 22, 6, 2, 10, 7, 2, 0),
            new Breed(CreatureKind.MIMIC, 26, 7, 0, 13, 0, 1, 0),
            new Breed(CreatureKind.SHADE, 30, 7, 0, 14, 0, 1, 0),
            new Breed(CreatureKind.SIN_LORD, 280, 6, 0, 1, 0, 7, 0));

    private static final BargainOptions.Lord LORD = new BargainOptions.Lord(
            /* phases= */ 3,
            /* guards= */ 2,
            /* answerPercent= */ 220,
            /* perDealPercent= */ 30,
            /* devourHealing= */ 30,
            /* torporTurns= */ 20);

    /** The deals. The numbers are gain, price and pace. */
    private static final List<Terms> DEALS = List.of(
            new Terms(DealId.WRATH_CLEAVE, 0, 6, 1),
            new Terms(DealId.WRATH_FURY, 30, 25, 3),
            new Terms(DealId.WRATH_PYRE, 14, 0, 1),
            new Terms(DealId.PRIDE_FLAWLESS, 70, 60, 6),
            new Terms(DealId.PRIDE_DUEL, 50, 25, 1),
            new Terms(DealId.PRIDE_UNBOWED, 8, 3, 1),
            new Terms(DealId.GREED_MIDAS, 1, 0, 30),
            new Terms(DealId.GREED_LOAN, 45, 5, 1),
            new Terms(DealId.GREED_GILDED, 35, 3, 3),
            new Terms(DealId.ENVY_EYE, 40, 0, 1),
            new Terms(DealId.ENVY_COVET, 40, 30, 1),
            new Terms(DealId.ENVY_POPPIES, 25, 4, 8),
            new Terms(DealId.GLUTTONY_FEAST, 3, 2, 10),
            new Terms(DealId.GLUTTONY_GIRTH, 45, 0, 1),
            new Terms(DealId.GLUTTONY_SWALLOW, 35, 50, 1),
            new Terms(DealId.LUST_CHARM, 2, 30, 3),
            new Terms(DealId.LUST_LASH, 2, 25, 1),
            new Terms(DealId.LUST_DANCE, 0, 35, 1),
            new Terms(DealId.SLOTH_NAP, 2, 0, 5),
            new Terms(DealId.SLOTH_PATIENCE, 100, 25, 1),
            new Terms(DealId.SLOTH_SHOVE, 0, 3, 3));

    private static final BargainOptions.Scoring SCORING = new BargainOptions.Scoring(220, 750);

    private BargainTuning() {}

    static BargainOptions at(int difficulty) {
        Level level = LEVELS.get(Difficulty.index(difficulty));
        BargainOptions.Dungeon dungeon = new BargainOptions.Dungeon(
                /* attempts= */ 30,
                /* candle= */ level.candle(),
                /* lowCandle= */ 50,
                /* darkStep= */ 5,
                /* fireDamage= */ 8,
                /* fireTurns= */ 3,
                /* spikeDamage= */ 8,
                /* wadingPercent= */ 70,
                /* wakePercent= */ 40,
                /* alarmRadius= */ 3,
                /* goldPerPile= */ 10,
                /* healthGrowth= */ 15,
                /* attackGrowth= */ 7,
                /* chargePercent= */ 250,
                /* reelTurns= */ 2);
        List<Breed> breeds = BREEDS.stream()
                .map(breed -> breed.kind() == CreatureKind.PLAYER ? breed : scaled(breed, level))
                .toList();
        return new BargainOptions(HERO, dungeon, FLOORS, breeds, LORD, DEALS, SCORING, List.of());
    }

    private static Breed scaled(Breed breed, Level level) {
        return new Breed(
                breed.kind(),
                Percent.of(breed.health(), level.health()),
                Percent.of(breed.attack(), level.attack()),
                breed.defence(),
                breed.speed(),
                breed.experience(),
                breed.range(),
                breed.rest());
    }
}
