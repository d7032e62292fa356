package dogwatch.viewmodels.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.campaign.TestCampaigns;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.rules.Arrivals;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChartModelTest {
    private static final Texts TEXTS = Texts.shared().withBundleOf(Voting.class);

    private static Campaign begin(long seed) {
        return TestCampaigns.SHIPPED.begin("Test", seed, WatchDifficulty.NORMAL, StartingFit.HAULER);
    }

    @AfterEach
    void everyTextWasFound() {
        assertThat(TEXTS.missingKeys()).isEmpty();
    }

    @Test
    void theArrowsReachEveryStopOfEveryChart() {
        List<Predicate<ChartModel>> arrows = List.of(
                model -> model.moveAlong(1),
                model -> model.moveAlong(-1),
                model -> model.moveAcross(1),
                model -> model.moveAcross(-1));
        for (long seed = 0; seed < 200; seed++) {
            Campaign campaign = begin(seed);
            ChartModel model = new ChartModel(campaign);
            for (Stop start : campaign.sector().stops()) {
                List<Stop> reached = new ArrayList<>(List.of(start));
                for (int index = 0; index < reached.size(); index++) {
                    for (Predicate<ChartModel> arrow : arrows) {
                        model.select(reached.get(index).id());
                        if (arrow.test(model) && !reached.contains(model.selected())) {
                            reached.add(model.selected());
                        }
                    }
                }
                assertThat(reached)
                        .as("seed " + seed)
                        .hasSameElementsAs(campaign.sector().stops());
            }
        }
    }

    @Test
    void aRoutesForecastIsWhatFlyingItOnScheduleComesTo() {
        Campaign fresh = begin(3);
        Campaign start = fresh.with(fresh.position().withLead(1));
        List<PlannedRoute> routes = PlannedRoute.to(start, start.sector().end().id());
        assertThat(routes).anyMatch(PlannedRoute::attacked).hasSizeGreaterThan(3);
        for (PlannedRoute route : routes) {
            Campaign flown = start;
            for (Way way : route.ways()) {
                flown = TestCampaigns.fly(TestCampaigns.SHIPPED, flown, way, ship -> ship);
            }
            assertThat(flown.position().lead()).isEqualTo(Math.max(0, route.lead()) - Arrivals.DAYS_IN_PORT);
            assertThat(flown.position().day()).isEqualTo(start.position().day() + route.days() + Arrivals.DAYS_IN_PORT);
            assertThat(flown.history().journal().stream()
                            .anyMatch(entry -> entry.text().key().equals("journal.caught")))
                    .isEqualTo(route.attacked());
        }
    }

    @Test
    void afterALegTheOtherFirstStopsAreOutOfReach() {
        Campaign start = begin(1);
        ChartModel model = new ChartModel(start);
        Way taken = start.ways().get(0);
        model.show(TestCampaigns.fly(TestCampaigns.SHIPPED, start, taken, ship -> ship));

        assertThat(model.flown(taken)).isTrue();
        assertThat(model.standing(start.stop())).isEqualTo(ChartModel.Standing.VISITED);
        assertThat(model.standing(model.selected())).isEqualTo(ChartModel.Standing.NEXT);
        model.select(start.ways().get(2).to());
        assertThat(model.standing(model.selected())).isEqualTo(ChartModel.Standing.OUT_OF_REACH);
        assertThat(model.route()).isEmpty();
    }

    @Test
    void leavingAsksOnlyBeforeAnAttackOrWithRepairsThatTheShipCouldPayFor() {
        Campaign sound = begin(1);
        Campaign damaged = sound.with(sound.ship().withHealth(SystemId.HULL, 30));

        assertThat(warnings(sound)).isEmpty();
        assertThat(warnings(damaged)).singleElement().asString().contains("Hull 30");
        assertThat(warnings(damaged.with(damaged.ship().withCredits(0)))).isEmpty();
        assertThat(warnings(sound.with(sound.position().withLead(-3))))
                .singleElement()
                .asString()
                .contains("will catch you");
    }

    @Test
    void theAdviceSaysWhichWayEarnsAContractAndWhichBreaksIt() {
        Campaign fresh = begin(1);
        Contract post = new Contract(
                "delivery", new Contract.Delivery(fresh.ways().get(0).to()), 350, 150);
        Campaign campaign = fresh.withNow(fresh.now().withContracts(List.of(post)));

        assertThat(RouteAdvice.on(way(campaign, 0), TEXTS))
                .anyMatch(line -> line.text().contains("for 350 credits"));
        assertThat(RouteAdvice.on(way(campaign, 2), TEXTS))
                .anyMatch(line -> line.text().contains("cost of 150"));
    }

    private static PlannedRoute way(Campaign campaign, int index) {
        return new PlannedRoute(campaign, List.of(campaign.ways().get(index)));
    }

    private static List<String> warnings(Campaign campaign) {
        return RouteAdvice.beforeLeaving(way(campaign, 0), TEXTS).stream()
                .map(StatusLine::text)
                .toList();
    }
}
