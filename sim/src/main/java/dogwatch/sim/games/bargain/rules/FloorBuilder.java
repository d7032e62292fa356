package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.bargain.map.EmptyFloor;
import dogwatch.sim.games.bargain.map.GridSearch;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.EnemyIntent;
import dogwatch.sim.games.bargain.model.EnemyTactic;
import dogwatch.sim.games.bargain.model.Loot;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Builds and stocks each floor from its own random stream, so a seed gives the same floors however it is played. */
public final class FloorBuilder {
    /** The fewest steps from the floor's start at which loot and packs are placed. */
    private static final int SAFE_STEPS = 7;

    private static final int PACK_SPACING = 4;

    private FloorBuilder() {}

    public static void begin(RunWorld world) {
        build(world, 1);
        world.options.startingDeals().forEach(world.deals::sign);
        world.deals.offerAtFloorStart();
    }

    /** Takes the player to a floor, and makes its forced offer. */
    public static void enter(RunWorld world, int number) {
        build(world, number);
        world.deals.offerAtFloorStart();
    }

    private static void build(RunWorld world, int number) {
        BargainOptions.FloorPlan plan = world.options.floors().get(number - 1);
        Rng rng = world.rng.split("floor " + number);
        EmptyFloor site =
                EmptyFloor.generate(plan.scenery(), world.options.dungeon().attempts(), rng);
        world.arrive(number, new FloorState(site.grid(), site.goal()), site.start());
        if (number == BargainOptions.FLOORS) {
            world.spawn(CreatureKind.SIN_LORD, site.goal()).intent = EnemyIntent.harmless(EnemyTactic.ADVANCE);
        } else {
            site.grid().set(site.goal(), Terrain.STAIRS);
        }
        GridSearch fromStart = GridSearch.onFoot(site.grid(), site.start());
        List<Cell> spots = rng.shuffled(TerrainGrid.CELLS.stream()
                .filter(cell -> site.grid().at(cell) == Terrain.FLOOR
                        && fromStart.stepsTo(cell) >= SAFE_STEPS
                        && !cell.equals(site.goal()))
                .toList());
        Iterator<Cell> shelves = spots.iterator();
        for (int item = 0; item < plan.flasks() + plan.piles() && shelves.hasNext(); item++) {
            world.ground.put(shelves.next(), item < plan.flasks() ? Loot.FLASK : Loot.GOLD);
        }
        placePacks(world, plan, spots, rng);
        world.deals.each(DealHook::floorEntered);
        world.look();
    }

    /** Places the packs, using the spots in the same order as the loot does, so that they tend to guard it. */
    private static void placePacks(RunWorld world, BargainOptions.FloorPlan plan, List<Cell> spots, Rng rng) {
        List<Cell> dens = new ArrayList<>();
        for (Cell spot : spots) {
            if (dens.size() < plan.packs() && dens.stream().allMatch(den -> den.kingStepsTo(spot) >= PACK_SPACING)) {
                dens.add(spot);
            }
        }
        for (Cell den : dens) {
            for (int member = 0; member < plan.packSize(); member++) {
                world.freeCellNear(den).ifPresent(at -> world.spawn(rng.pick(plan.kinds()), at));
            }
        }
    }
}
