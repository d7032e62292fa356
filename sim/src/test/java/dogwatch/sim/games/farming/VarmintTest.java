package dogwatch.sim.games.farming;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.games.farming.FarmingView.Doing;
import dogwatch.sim.offwatch.Item;
import org.junit.jupiter.api.Test;

class VarmintTest {
    private static boolean eating(FarmingView view) {
        return view.varmints().stream().anyMatch(varmint -> varmint.doing() == Doing.EATING);
    }

    /** Two plants at opposite ends of the bed, the older one nearest the shed, and a farmer at the shed with the hoe. */
    private static FarmTable raidedBy(Pest pest) {
        FarmTable table = FarmTable.growing(Item.POTATO_SEED, 5, pest);
        table.work(Tool.BUCKET, 0, 5);
        table.work(Tool.HOE);
        table.until(VarmintTest::eating);
        return table;
    }

    @Test
    void noneComesToABareField() {
        FarmTable table = FarmTable.growing(Item.POTATO_SEED, 5, Pest.BEETLE);
        table.run(60);

        assertThat(table.view().varmints()).isEmpty();
    }

    @Test
    void aBeetleLeftAloneEatsOnePlantAfterAnother() {
        FarmTable table = raidedBy(Pest.BEETLE);
        table.run(12.1);
        assertThat(table.view().tally().eaten()).isOne();

        table.until(view -> view.tally().eaten() == 2);
    }

    @Test
    void aBeetleTakesTwoBlows() {
        FarmTable table = raidedBy(Pest.BEETLE);
        table.errand(table.varmint().at());
        assertThat(table.varmint().doing()).isEqualTo(Doing.REELING);

        table.errand(table.varmint().at());
        assertThat(table.view().tally().felled()).isOne();
    }

    @Test
    void aMothTakesTheRipestPlantAndLeavesItWhenAFarmerLingers() {
        FarmTable table = raidedBy(Pest.MOTH);
        assertThat(GardenLayout.plotAt(table.varmint().at())).hasValue(0);

        table.work(Tool.BASKET, 0);
        table.run(5);
        assertThat(GardenLayout.plotAt(table.varmint().at())).hasValue(5);
        assertThat(table.plant(0).alive()).isTrue();
    }

    @Test
    void aMoleKeepsFarFromTheFarmerAndIsSafeUnderground() {
        FarmTable table = raidedBy(Pest.MOLE);
        table.until(view -> !table.varmint().exposed());
        table.until(view -> view.varmints().get(0).at().x() > 7
                && view.varmints().get(0).at().x() < 9);
        table.errand(table.varmint().at());
        assertThat(table.view().tally().felled()).isZero();

        table.until(VarmintTest::eating);
        table.errand(table.varmint().at());
        assertThat(table.view().tally().felled()).isOne();
    }
}
