package dogwatch.campaign;

import static dogwatch.Refusals.saying;
import static dogwatch.campaign.TestCampaigns.begin;
import static dogwatch.campaign.TestCampaigns.depart;
import static dogwatch.campaign.TestCampaigns.fly;
import static dogwatch.campaign.TestCampaigns.flyOn;
import static dogwatch.campaign.TestCampaigns.health;
import static dogwatch.campaign.TestCampaigns.rulesWith;
import static dogwatch.campaign.TestCampaigns.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.campaign.rules.DockRules;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Buying, selling and contracts. */
class DockTest {
    private final CampaignRules rules = rulesWith();
    private final Campaign port = begin(rules, 1);
    private final Campaign rich = port.with(port.ship().withCredits(10_000));

    private Campaign holding(Contract.Terms terms) {
        return port.withNow(port.now().withContracts(List.of(new Contract("job", terms, 500, 100))));
    }

    private Campaign toTheNextPort(Campaign from, UnaryOperator<ShipState> change) {
        Campaign campaign = from;
        while (campaign.position().sector() == 1) {
            campaign = flyOn(rules, campaign, change);
        }
        return campaign;
    }

    @Test
    void aRepairCostsWhatWasQuotedAndStopsAtFullHealth() {
        Campaign damaged =
                port.with(port.ship().withHealth(SystemId.HULL, 70.4).withAbandoned(List.of(Compartment.QUARTERS)));
        CampaignCommand repair = new CampaignCommand.Repair(SystemId.HULL, Integer.MAX_VALUE);

        Campaign mended = rules.apply(damaged, repair);

        assertThat(mended.ship().health(SystemId.HULL)).isEqualTo(100);
        assertThat(mended.ship().abandoned()).isEmpty();
        assertThat(port.ship().credits() - mended.ship().credits())
                .isEqualTo(DockRules.quote(damaged, repair).credits())
                .isEqualTo(Prices.ofRepair(port.dock().orElseThrow(), 30));
        assertThatThrownBy(() -> rules.apply(mended, repair)).satisfies(saying("nothing to repair"));
        assertThatThrownBy(() -> rules.apply(damaged, new CampaignCommand.Repair(SystemId.HULL, -50)))
                .satisfies(saying("nothing to repair"));
    }

    @Test
    void longWorkLetsThePursuerGainUntilItIsTooClose() {
        Campaign wreck = rich.with(rich.ship()
                        .withHealth(SystemId.HULL, 1)
                        .withHealth(SystemId.ENGINES, 1)
                        .withHealth(SystemId.REACTOR, 1))
                .with(rich.position().withLead(1));

        Campaign one = rules.apply(wreck, new CampaignCommand.Repair(SystemId.HULL, 100));
        Campaign two = rules.apply(one, new CampaignCommand.Repair(SystemId.ENGINES, 100));

        assertThat(one.position()).isEqualTo(wreck.position());
        assertThat(two.position()).isEqualTo(wreck.position().withDay(2).withLead(0));
        assertThatThrownBy(() -> rules.apply(two, new CampaignCommand.Repair(SystemId.REACTOR, 100)))
                .satisfies(saying("The Bailiff would arrive"));
    }

    @Test
    void theShipHasRoomForSixRefitsAndSellingOneNeverGains() {
        Campaign full = rich;
        for (Refit refit : rich.dock().orElseThrow().refits()) {
            full = rules.apply(full, new CampaignCommand.BuyRefit(refit));
        }
        Refit another = Lists.without(List.of(Refit.values()), full.ship().refits()::contains)
                .get(0);
        Campaign tempted =
                full.withNow(full.now().withDock(full.dock().orElseThrow().withRefits(List.of(another))));

        assertThat(full.ship().refits()).hasSize(Refit.MOST_ABOARD);
        assertThatThrownBy(() -> rules.apply(tempted, new CampaignCommand.BuyRefit(another)))
                .satisfies(saying("room for 6"));
        assertThat(Refit.values())
                .allMatch(refit ->
                        Prices.forRefit(refit) < Prices.ofRefit(port.dock().orElseThrow(), refit));
        assertThatThrownBy(() -> rules.apply(port.with(port.ship().withCredits(5)), new CampaignCommand.BuyPart()))
                .satisfies(saying("the ship has 5"));
    }

    @Test
    void aPortPaysForGoodsUpToTheCapOfEachBreakSinceTheLast() {
        Campaign next = toTheNextPort(port, ship -> ship);
        int allowance = next.history().legs() * Benefit.SALES.cap();
        CampaignCommand all = new CampaignCommand.SellGoods(Item.PELT, allowance / Item.PELT.worth());

        Campaign sold = rules.apply(next, all);

        assertThat(sold.ship().credits()).isEqualTo(next.ship().credits() + allowance);
        assertThatThrownBy(() -> rules.apply(sold, new CampaignCommand.SellGoods(Item.BONE, 1)))
                .satisfies(saying("only 0 more"));
        assertThatThrownBy(() -> rules.apply(next, new CampaignCommand.SellGoods(Item.PELT, -1)))
                .satisfies(saying("does not buy"));
        assertThat(flyOn(rules, next, ship -> ship).now().goodsAllowance()).isEqualTo(Benefit.SALES.cap());
    }

    @Test
    void aContractPaysItsFeeOrCostsItsForfeit() {
        int plain = toTheNextPort(port, ship -> ship).ship().credits();

        assertThat(toTheNextPort(holding(new Contract.Fragile(70)), ship -> ship)
                        .ship()
                        .credits())
                .isEqualTo(plain + 500);
        assertThat(toTheNextPort(holding(new Contract.Fragile(70)), health(SystemId.HULL, 40))
                        .ship()
                        .credits())
                .isEqualTo(plain - 100);
        assertThat(toTheNextPort(holding(new Contract.Express(30)), ship -> ship)
                        .ship()
                        .credits())
                .isEqualTo(plain + 500);
        assertThat(toTheNextPort(holding(new Contract.Express(3)), ship -> ship)
                        .ship()
                        .credits())
                .isEqualTo(plain - 100);
    }

    @Test
    void aDeliveryOrASurveyPaysAsSoonAsItIsMade() {
        Way way = port.ways().get(1);

        for (Contract.Terms terms : List.of(new Contract.Delivery(way.to()), new Contract.Survey(way.lane()))) {
            assertThat(fly(rules, holding(terms), way, ship -> ship).ship().credits())
                    .isEqualTo(port.ship().credits() - Prices.ofWay(way) + 500);
            assertThat(flyOn(rules, holding(terms), ship -> ship).now().contracts())
                    .hasSize(1);
        }
    }

    @Test
    void passengersUseAirAndBullionDrawsAttention() {
        Way way = port.ways().get(0);

        assertThat(start(depart(rules, holding(new Contract.Passengers(35)), way))
                        .gauge(Gauge.RESERVE))
                .isEqualTo(65);
        assertThat(start(depart(rules, holding(new Contract.Bullion(90)), way)).gauge(Gauge.ATTENTION))
                .isEqualTo(90);
    }
}
