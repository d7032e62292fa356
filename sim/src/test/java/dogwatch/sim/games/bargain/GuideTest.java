package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.games.bargain.deals.Deals;
import dogwatch.sim.games.bargain.guide.AutoWalkStop;
import dogwatch.sim.games.bargain.guide.DirectionMeaning;
import dogwatch.sim.games.bargain.guide.RouteFinder;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.rules.FloorBuilder;
import dogwatch.sim.games.bargain.rules.RunWorld;
import dogwatch.sim.games.bargain.rules.TurnSequencer;
import dogwatch.sim.games.bargain.rules.ViewBuilder;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("bargain")
class GuideTest {
    private static List<Cell> path(String map, int column, int row) {
        return new RouteFinder(Scene.of(map).view()).pathTo(Scene.cell(column, row));
    }

    @Test
    void aDirectionIsAMoveAnAttackOrNothing() {
        BargainView view = Scene.of(".@I/.:#").view();
        assertThat(DirectionMeaning.actionFor(view, StepDirection.W)).contains(new BargainAction.Move(-1, 0));
        assertThat(DirectionMeaning.actionFor(view, StepDirection.E)).contains(new BargainAction.Attack(1, 0));
        assertThat(List.of(StepDirection.N, StepDirection.S, StepDirection.SE))
                .allMatch(way -> DirectionMeaning.actionFor(view, way).isEmpty());
        assertThat(StepDirection.ALL)
                .allMatch(way ->
                        DirectionMeaning.actionFor(new Trace(3, 1).view(), way).isEmpty());
    }

    @Test
    void withALashADirectionAttacksButAStepStillSteps() {
        BargainView view = Scene.of("@.I").holding(DealId.LUST_LASH).view();
        assertThat(DirectionMeaning.actionFor(view, StepDirection.E)).contains(new BargainAction.Attack(1, 0));
        assertThat(DirectionMeaning.stepTo(view, Scene.cell(1, 0))).contains(new BargainAction.Move(1, 0));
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
        assertThat(exploreStep(scene.view())).contains(new BargainAction.Move(-1, 0));
        scene.world.candle = Scene.OPTIONS.dungeon().lowCandle();
        assertThat(exploreStep(scene.view())).contains(new BargainAction.Move(1, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void exploringAnEmptyFloorFindsAllItsGoldAndThenTheStairsInGoodTime(int number) {
        for (int seed = 0; seed < Trace.SEEDS / 4; seed++) {
            RunWorld built = new RunWorld(Scene.OPTIONS, new Rng(seed), Deals::draft);
            FloorBuilder.enter(built, number);
            RunWorld world = new RunWorld(Scene.OPTIONS, new Rng(seed), Deals::draft);
            world.arrive(number, built.ground, built.player.at);
            world.look();
            TurnSequencer stepper = new TurnSequencer(world);
            while (world.floor == number) {
                assertThat(stepper.step(exploreStep(new ViewBuilder(world).view(seed, 0))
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
        assertThat(AutoWalkStop.present(Scene.of("@...I").view())).isTrue();
        assertThat(AutoWalkStop.present(Scene.of("@...i").view())).isFalse();
        assertThat(AutoWalkStop.interrupts(Scene.of("@...i").view())).isTrue();
        assertThat(AutoWalkStop.interrupts(Scene.of("@..#I").play("e").view())).isFalse();
        assertThat(AutoWalkStop.interrupts(Scene.of("@^").play("e").view())).isTrue();
        Scene burning = Scene.of("@.");
        burning.world.ground.kindle(Scene.cell(0, 0));
        assertThat(AutoWalkStop.present(burning.play(".").view())).isTrue();
    }

    private static Optional<BargainAction> exploreStep(BargainView view) {
        return new RouteFinder(view)
                .explorePath().stream().findFirst().flatMap(cell -> DirectionMeaning.stepTo(view, cell));
    }
}
