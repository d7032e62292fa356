package dogwatch.viewmodels.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.campaign.TestCampaigns;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.rules.DockQuote;
import dogwatch.sim.campaign.rules.DockRules;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.text.Texts;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PortModelTest {
    private static final Texts TEXTS = Texts.shared().withBundleOf(Voting.class);

    private static Campaign begin(long seed) {
        return TestCampaigns.SHIPPED.begin("Test", seed, WatchDifficulty.NORMAL, StartingFit.HAULER);
    }

    @AfterEach
    void everyTextWasFound() {
        assertThat(TEXTS.missingKeys()).isEmpty();
    }

    private static PortModel port(Campaign campaign) {
        return new PortModel(campaign, Voting.ALONE, List.of(), TEXTS);
    }

    @Test
    void aSystemIsOfferedAStepAndAFullRepairOnlyAsFarAsItNeedsThem() {
        Campaign fresh = begin(1);
        PortModel model =
                port(fresh.with(fresh.ship().withHealth(SystemId.HULL, 58).withHealth(SystemId.COMMS, 96)));

        assertThat(model.repairs(SystemId.HULL)).extracting(DockDeal::work).containsExactly(PortModel.STEP, 42);
        assertThat(model.repairs(SystemId.COMMS)).extracting(DockDeal::work).containsExactly(4);
        assertThat(model.repairs(SystemId.REACTOR))
                .singleElement()
                .matches(deal -> deal.obstacle().isPresent());
    }

    @Test
    void theWorkThatIsLeftIsExactlyWhatCostsNoLead() {
        Campaign fresh = begin(1);
        Campaign busy =
                fresh.withNow(fresh.now().withDock(fresh.dock().orElseThrow().withWork(DockRules.WORK_A_DAY - 30)));
        assertThat(port(busy).workLeft()).isEqualTo(30);

        PortModel fits = port(busy.with(busy.ship().withHealth(SystemId.HULL, 70)));
        PortModel overruns = port(busy.with(busy.ship().withHealth(SystemId.HULL, 69)));
        int lead = busy.position().lead();
        assertThat(fits.verdict(fits.repairs(SystemId.HULL).get(1)).text()).contains("does not shorten your lead");
        assertThat(overruns.verdict(overruns.repairs(SystemId.HULL).get(1)).text())
                .contains("from " + lead + " to " + (lead - 1));
    }

    @Test
    void whatCannotBeBoughtSaysWhy() {
        Campaign fresh = begin(1);
        PortModel poor = port(fresh.with(fresh.ship().withCredits(5)));
        PortModel overruled =
                new PortModel(fresh, new Voting(Voting.Role.OVERRULED, "Ada", 1, List.of()), List.of(), TEXTS);

        assertThat(poor.verdict(poor.part()).text()).contains("the ship has 5");
        assertThat(overruled.verdict(overruled.part()).text()).contains("Ada holds Command");
    }

    @Test
    void theLargestSaleStaysWithinTheAllowance() {
        Campaign fresh = begin(1);
        PortModel model = port(fresh.withNow(fresh.now().withGoodsAllowance(3 * Prices.forGoods(Item.BREAM) + 1)));

        assertThat(model.sales(Goods.of(Item.BREAM, 9)))
                .allMatch(deal -> deal.obstacle().isEmpty())
                .extracting(DockDeal::command)
                .containsExactly(
                        new CampaignCommand.SellGoods(Item.BREAM, 1), new CampaignCommand.SellGoods(Item.BREAM, 3));
    }

    @Test
    void repairingEverythingIsPricedAsItsRepairsTogether() {
        Campaign fresh = begin(1);
        Campaign worn = fresh.with(fresh.ship().withHealth(SystemId.HULL, 40).withHealth(SystemId.COMMS, 50));
        DockDeal all = port(worn).everything().orElseThrow();

        assertThat(port(worn).fullRepairs()).allMatch(deal -> deal.quote().days() == 0);
        assertThat(all.quote()).isEqualTo(new DockQuote(990, 1, null));
        assertThat(port(worn.with(worn.ship().withCredits(989)))
                        .everything()
                        .orElseThrow()
                        .obstacle())
                .isPresent();
        assertThat(port(fresh).everything()).isEmpty();
    }
}
