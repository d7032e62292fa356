package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.bargain.deals.Deals;
import dogwatch.sim.games.bargain.guide.Danger;
import dogwatch.sim.games.bargain.guide.Steering;
import dogwatch.sim.games.bargain.guide.Wayfinder;
import dogwatch.sim.games.bargain.map.Compass;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.rules.Floors;
import dogwatch.sim.games.bargain.rules.Stepper;
import dogwatch.sim.games.bargain.rules.Viewer;
import dogwatch.sim.games.bargain.rules.World;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("bargain")
class GuideTest {
    private static List<Cell> path(String map, int column, int row) {
        return new Wayfinder(Scene.of(map).view()).pathTo(Scene.cell(column, row));
    }

    @Test
    void aDirectionIsAMoveAnAttackOrNothing() {
        BargainView view = Scene.of(".@I/.:#").view();
        assertThat(Steering.actionFor(view, Compass.W)).contains(new BargainAction.Move(-1, 0));
        assertThat(Steering.actionFor(view, Compass.E)).contains(new BargainAction.Attack(1, 0));
        assertThat(List.of(Compass.N, Compass.S, Compass.SE))
                .allMatch(way -> Steering.actionFor(view, way).isEmpty());
        assertThat(Compass.ALL)
                .allMatch(way -> Steering.actionFor(new Trace(3, 1).view(), way).isEmpty());
    }

    @Test
    void withALashADirectionAttacksButAStepStillSteps() {
        BargainView view = Scene.of("@.I").holding(DealId.LUST_LASH).view();
        assertThat(Steering.actionFor(view, Compass.E)).contains(new BargainAction.Attack(1, 0));
        assertThat(Steering.stepTo(view, Scene.cell(1, 0))).contains(new BargainAction.Move(1, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"@^./...", "@>./...", "@:./...", "@i./..."})
    void aPathGoesRoundWhatShouldNotBeSteppedOn(String map) {
        assertThat(path(map, 2, 0)).containsExactly(Scene.cell(1, 1), Scene.cell(2, 0));
    }

    @Test
    void thereIsNoPathToTheUnseenTheSolidOrTheCutOff() {
        assertThat(path("@#./...", 2, 0)).isEmpty();
        assertThat(path("@#./...", 1, 0)).isEmpty();
        assertThat(path("@:.", 2, 0)).isEmpty();
        assertThat(path("@..", -5, 40)).isEmpty();
    }

    @Test
    void aLowCandleSendsExploringToTheStairs() {
        Scene scene = Scene.of("$@..>");
        assertThat(new Wayfinder(scene.view()).exploreStep()).contains(new BargainAction.Move(-1, 0));
        scene.world.candle = Scene.OPTIONS.dungeon().lowCandle();
        assertThat(new Wayfinder(scene.view()).exploreStep()).contains(new BargainAction.Move(1, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void exploringAnEmptyFloorFindsAllItsGoldAndThenTheStairsInGoodTime(int number) {
        for (int seed = 0; seed < Trace.SEEDS / 4; seed++) {
            World built = new World(Scene.OPTIONS, new Rng(seed), Deals::draft);
            Floors.enter(built, number);
            World world = new World(Scene.OPTIONS, new Rng(seed), Deals::draft);
            world.arrive(number, built.ground, built.player.at);
            world.look();
            Stepper stepper = new Stepper(world);
            while (world.floor == number) {
                assertThat(stepper.step(new Wayfinder(new Viewer(world).view(seed, 0))
                                        .exploreStep()
                                        .orElseThrow())
                                .accepted())
                        .isTrue();
            }
            assertThat(world.gold)
                    .as("seed %d", seed)
                    .isEqualTo(Scene.OPTIONS.floors().get(number - 1).piles()
                            * Scene.OPTIONS.dungeon().goldPerPile());
            assertThat(world.turn)
                    .as("seed %d", seed)
                    .isLessThan(Scene.OPTIONS.dungeon().candle());
        }
    }

    @Test
    void aHunterOrAFireIsDangerWhileASleeperOnlyInterruptsOnce() {
        assertThat(Danger.present(Scene.of("@...I").view())).isTrue();
        assertThat(Danger.present(Scene.of("@...i").view())).isFalse();
        assertThat(Danger.interrupts(Scene.of("@...i").view())).isTrue();
        assertThat(Danger.interrupts(Scene.of("@..#I").play("e").view())).isFalse();
        assertThat(Danger.interrupts(Scene.of("@^").play("e").view())).isTrue();
        Scene burning = Scene.of("@.");
        burning.world.ground.kindle(Scene.cell(0, 0));
        assertThat(Danger.present(burning.play(".").view())).isTrue();
    }
}
