package dogwatch.sim.games.farming;

import static dogwatch.sim.games.farming.FarmTable.GAME;
import static dogwatch.sim.offwatch.Item.CARROT;
import static dogwatch.sim.offwatch.Item.CARROT_SEED;
import static dogwatch.sim.offwatch.Item.ONION_SEED;
import static dogwatch.sim.offwatch.Item.POTATO_SEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class FarmingGameTest {
    @Test
    void theSeasonWaitsForBothFarmersAndEachSowsTheirOwnCrop() {
        FarmTable table = new FarmTable(GAME.options(3), 1, Player.HUMAN, Player.HUMAN);
        table.act(new FarmingAction.Choose(CARROT_SEED));
        table.run(5);
        assertThat(table.view().choosing()).isTrue();

        table.match.act(new Seat(1), new FarmingAction.Choose(ONION_SEED));
        table.match.act(
                new Seat(1),
                new FarmingAction.Errand(
                        GardenLayout.centreOf(1).x(), GardenLayout.centreOf(1).y()));
        table.work(Tool.BUCKET, 0);
        table.run(2);

        assertThat(table.haul().used()).containsExactly(Goods.of(CARROT_SEED, 1), Goods.of(ONION_SEED, 1));
    }

    @Test
    void aPersonWhoNeverChoosesLosesNothingEvenBesideACrewmate() {
        FarmTable table = new FarmTable(GAME.options(3), 1, Player.HUMAN, new Player.Computer(Skill.EXPERT));

        assertThat(table.result().reason().key()).isEqualTo("farming.reason.no_choice");
        assertThat(table.haul()).isEqualTo(ActivityYield.NONE);
    }

    @Test
    void anEmptyKitEndsAtOnceAndSaysWhereSeedsAreSold() {
        FarmTable table = new FarmTable(FarmTable.kit(), 1, new Player.Computer(Skill.EXPERT));

        assertThat(table.result().reason().key()).isEqualTo("farming.reason.no_seeds");
        assertThat(table.match.tick()).isOne();
    }

    @Test
    void aDryPlantStopsGrowingAndDiesAndItsPlotCanBeSownAgain() {
        FarmTable table = FarmTable.growing(CARROT_SEED, 2);
        table.work(Tool.BUCKET, 0);
        table.until(view -> table.plant(0).water() == 0);
        double growth = table.plant(0).growth();
        table.run(8);
        assertThat(table.plant(0).growth()).isEqualTo(growth);
        assertThat(table.plant(0).health()).isCloseTo(0.5, within(0.01));

        table.run(8.1);
        assertThat(table.view().tally().parched()).isOne();
        table.work(Tool.BUCKET, 0);
        assertThat(table.plant(0).alive()).isTrue();
    }

    @Test
    void tendedPlantsYieldAndGiveASeedBackAndASmallKitEndsEarly() {
        FarmTable table = FarmTable.growing(CARROT_SEED, 3);
        table.work(Tool.BUCKET, 0, 1, 2);
        table.work(Tool.CAN, 0, 1, 2);
        table.work(Tool.BASKET, 0);
        assertThat(table.view().refusalFor(table.view().me())).contains(ToolRefusal.UNRIPE);
        table.until(view -> table.plant(2).ripe());
        table.work(Tool.BASKET, 0, 1, 2);

        assertThat(table.match.over()).isTrue();
        assertThat(table.result().score()).isEqualTo(1000);
        assertThat(table.haul())
                .isEqualTo(new ActivityYield(
                        List.of(Goods.of(CARROT_SEED, 3)),
                        List.of(Goods.of(CARROT, 6), Goods.of(CARROT_SEED, 1)),
                        List.of()));
    }

    @Test
    void aSicklyPlantYieldsOneLess() {
        FarmTable table = FarmTable.growing(CARROT_SEED, 2);
        table.work(Tool.BUCKET, 0);
        table.work(Tool.CAN, 0);
        table.until(view -> table.plant(0).health() < 0.5);
        table.work(Tool.BASKET, 0);

        assertThat(table.haul().gained()).containsExactly(Goods.of(CARROT, 1));
    }

    @Test
    void whatStandsAfterThreeMinutesIsLost() {
        FarmTable table = FarmTable.growing(CARROT_SEED, 2);
        table.run(150);
        table.work(Tool.BUCKET, 0);
        table.work(Tool.CAN, 0);

        assertThat(table.result().outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.match.tick()).isEqualTo(Ticks.of(180));
        assertThat(table.plant(0).ripe()).isTrue();
        assertThat(table.haul().gained()).isEmpty();
    }

    @Test
    void theCanRunsDryAndFillsAtTheTrough() {
        FarmTable table = FarmTable.growing(POTATO_SEED, 13);
        int[] plots = IntStream.range(0, 13).toArray();
        table.work(Tool.BUCKET, plots);
        table.work(Tool.CAN, plots);
        assertThat(table.view().refusalFor(table.view().me())).contains(ToolRefusal.CAN_EMPTY);

        table.errand(GardenLayout.TROUGH);
        assertThat(table.view().me().water()).isEqualTo(12);
    }

    @Test
    void seedIsChangedOnlyAtTheShed() {
        FarmTable table =
                new FarmTable(FarmTable.kit(Goods.of(POTATO_SEED, 1), Goods.of(ONION_SEED, 1)), 1, Player.HUMAN);
        assertThat(table.act(new FarmingAction.Choose(CARROT_SEED)).accepted()).isFalse();
        table.act(new FarmingAction.Choose(ONION_SEED));
        table.work(Tool.BUCKET, 0, 1);
        assertThat(table.view().refusalFor(table.view().me())).contains(ToolRefusal.NO_SEED);
        assertThat(table.act(new FarmingAction.NextSeed()).accepted()).isFalse();

        table.errand(GardenLayout.rackOf(Tool.BUCKET));
        table.act(new FarmingAction.NextSeed());
        table.work(Tool.BUCKET, 1);
        assertThat(table.plant(1).crop().seed()).isEqualTo(POTATO_SEED);
    }

    @Test
    void theTargetFollowsTheKitAndTheNumberOfFarmers() {
        assertThat(new FarmTable(GAME.options(3), 1, Player.HUMAN)
                        .view()
                        .tally()
                        .target())
                .isEqualTo(44);
        assertThat(new FarmTable(GAME.options(3), 1, Player.HUMAN, Player.HUMAN)
                        .view()
                        .tally()
                        .target())
                .isEqualTo(79);
        assertThat(new FarmTable(FarmTable.kit(Goods.of(POTATO_SEED, 3)), 1, Player.HUMAN, Player.HUMAN)
                        .view()
                        .tally()
                        .target())
                .isEqualTo(5);
    }

    @Property(seed = "1", tries = 15)
    void anyKitIsNeverOverdrawnAndAnExpertBringsSomethingHome(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 30) int potatoes,
            @ForAll @IntRange(max = 5) int carrots,
            @ForAll Skill partner) {
        FarmingOptions options = FarmTable.kit(Goods.of(POTATO_SEED, potatoes), Goods.of(CARROT_SEED, carrots));
        FarmTable table = new FarmTable(options, seed, new Player.Computer(Skill.EXPERT), new Player.Computer(partner));

        assertThat(table.match.runToEnd().reason()).isEqualTo(StopReason.FINISHED);
        assertThat(table.haul().used()).allMatch(goods -> goods.count() <= Goods.count(options.kit(), goods.item()));
        assertThat(table.haul().gained()).isNotEmpty();
    }

    @Test
    void optionsOutOfRangeAreRefusedByName() {
        FarmingOptions usual = GAME.options(1);

        assertThatThrownBy(() -> new FarmingOptions.Crop(CARROT_SEED, Double.NaN, 10, 2))
                .hasMessageContaining("growSeconds");
        assertThatThrownBy(() -> new FarmingOptions(
                        List.of(Goods.of(Item.HOOK, 1)),
                        usual.crops(),
                        usual.work(),
                        usual.care(),
                        usual.pests(),
                        usual.goal(),
                        60,
                        180))
                .hasMessageContaining("kit");
    }
}
