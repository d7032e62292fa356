package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.bargain.deals.Deals;
import dogwatch.sim.games.bargain.map.EmptyFloor;
import dogwatch.sim.games.bargain.map.FieldOfView;
import dogwatch.sim.games.bargain.map.FloorStyle;
import dogwatch.sim.games.bargain.map.GridSearch;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.map.WallLayout;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.Loot;
import dogwatch.sim.games.bargain.rules.FloorBuilder;
import dogwatch.sim.games.bargain.rules.RunWorld;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Floors and the field of view. */
@Tag("bargain")
class FloorsTest {
    private static final int SEEDS = Trace.FULL ? 1000 : 50;

    private static RunWorld floor(BargainOptions options, long seed, int number) {
        RunWorld world = new RunWorld(options, new Rng(seed).split("board"), Deals::draft);
        FloorBuilder.enter(world, number);
        return world;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
    void everyFloorIsConnectedAndProperlyStocked(int number) {
        for (int seed = 0; seed < SEEDS; seed++) {
            checkSound(floor(Scene.OPTIONS, seed, number), "seed " + seed + ", floor " + number);
        }
    }

    private static void checkSound(RunWorld world, String which) {
        TerrainGrid grid = world.ground.grid;
        GridSearch safely = GridSearch.from(grid, world.player.at, index -> safe(grid.at(index)));
        List<Cell> open = TerrainGrid.CELLS.stream()
                .filter(cell -> grid.at(cell).walkable())
                .toList();
        assertThat(open)
                .as(which)
                .allMatch(TerrainGrid::insideRim)
                .allMatch(cell -> safe(grid.at(cell))
                        ? safely.reaches(cell)
                        : grid.star(cell, 1).stream().anyMatch(safely::reaches));
        boolean last = world.floor == BargainOptions.FLOORS;
        assertThat(open)
                .as(which)
                .filteredOn(cell -> grid.at(cell) == Terrain.STAIRS)
                .hasSize(last ? 0 : 1);
        assertThat(world.enemies(enemy -> enemy.kind.boss())).as(which).hasSize(last ? 1 : 0);
        List<Cell> standing = Stream.concat(Stream.of(world.player), world.enemies().stream())
                .map(creature -> creature.at)
                .toList();
        assertThat(standing)
                .as(which)
                .hasSizeGreaterThan(1)
                .doesNotHaveDuplicates()
                .allMatch(cell -> grid.at(cell) == Terrain.FLOOR);
        BargainOptions.FloorPlan plan = world.options.floors().get(world.floor - 1);
        assertThat(TerrainGrid.CELLS.stream().filter(cell -> world.ground.loot(cell) != Loot.NONE))
                .as(which)
                .hasSize(plan.flasks() + plan.piles())
                .allMatch(safely::reaches);
    }

    private static boolean safe(Terrain terrain) {
        return terrain.walkable() && terrain != Terrain.SPIKES && terrain != Terrain.STAIRS;
    }

    @Test
    void whenEveryAttemptFailsTheFallbackIsSound() {
        FloorStyle hopeless = new FloorStyle(WallLayout.ROOMS, 0, 0, 40, 0);
        assertThat(EmptyFloor.generate(hopeless, 30, new Rng(1)).fallback()).isTrue();
        BargainOptions usual = Scene.OPTIONS;
        List<BargainOptions.FloorPlan> plans = usual.floors().stream()
                .map(plan -> new BargainOptions.FloorPlan(
                        hopeless, plan.kinds(), plan.packs(), plan.packSize(), plan.flasks(), plan.piles()))
                .toList();
        BargainOptions options = new BargainOptions(
                usual.hero(),
                usual.dungeon(),
                plans,
                usual.breeds(),
                usual.lord(),
                usual.deals(),
                usual.scoring(),
                List.of());
        for (int number = 1; number <= BargainOptions.FLOORS; number++) {
            checkSound(floor(options, 1, number), "fallback " + number);
        }
    }

    @Test
    void theUsualFloorsDoNotNeedTheFallback() {
        for (BargainOptions.FloorPlan plan : Scene.OPTIONS.floors()) {
            assertThat(IntStream.range(0, SEEDS))
                    .noneMatch(seed -> EmptyFloor.generate(
                                    plan.scenery(), Scene.OPTIONS.dungeon().attempts(), new Rng(seed))
                            .fallback());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5, 6})
    void floorSeesFloorBothWays(int number) {
        for (int seed = 0; seed < Trace.SEEDS / 10; seed++) {
            TerrainGrid grid = floor(Scene.OPTIONS, seed, number).ground.grid;
            List<BitSet> sights = TerrainGrid.CELLS.stream()
                    .map(cell -> grid.at(cell).opaque() ? new BitSet() : FieldOfView.from(grid, cell, 9))
                    .toList();
            assertThat(IntStream.range(0, TerrainGrid.SIZE))
                    .as("seed %d", seed)
                    .allMatch(eye -> sights.get(eye).stream()
                            .allMatch(seen ->
                                    grid.at(seen).opaque() || sights.get(seen).get(eye)));
        }
    }

    @Test
    void allTheWallsOfARoomAreSeenFromAnywhereInsideItAndNothingBeyond() {
        TerrainGrid grid = Scene.of("@....../......./......./.......").world.ground.grid;
        List<Cell> room =
                TerrainGrid.CELLS.stream().filter(cell -> cell.within(9, 6)).toList();
        assertThat(room)
                .filteredOn(cell -> grid.at(cell).walkable())
                .hasSize(28)
                .allSatisfy(eye -> assertThat(
                                FieldOfView.from(grid, eye, 12).stream().mapToObj(TerrainGrid.CELLS::get))
                        .containsExactlyElementsOf(room));
    }

    @Test
    void wallsAndReedsHideWhatPitsAndWaterDoNot() {
        assertThat(Scene.of("@:~.b").view().enemies()).hasSize(1);
        assertThat(Scene.of("@.#.b/.....").view().enemies()).isEmpty();
        assertThat(Scene.of("@\"..b").view().enemies()).isEmpty();
        assertThat(Scene.of("@\"..b").play("e w").view().enemies()).hasSize(1);
    }

    @Test
    void whatIsOutOfSightIsRememberedAsItWas() {
        Scene scene = Scene.of("@.$#./.###./.....").play("s s");
        scene.world.ground.put(Scene.cell(2, 0), Loot.NONE);
        BargainView view = scene.play(".").view();
        assertThat(view.at(Scene.cell(2, 0))).isEqualTo(new BargainView.Square(Terrain.FLOOR, Loot.GOLD, false, 0));
        assertThat(view.at(Scene.cell(4, 0))).isEqualTo(BargainView.Square.UNSEEN);
    }
}
