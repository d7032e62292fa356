package dogwatch.campaign;

import static dogwatch.campaign.TestCampaigns.fly;
import static dogwatch.campaign.TestCampaigns.health;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.campaign.rules.ChartMaker;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.text.Texts;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What must be true of every chart, and of every state that a campaign can come to. */
class ChartTest {
    private static final int SEEDS = 1000;

    private static Stream<List<Way>> routes(Sector sector, List<Way> soFar, String at) {
        List<Way> next = sector.waysFrom(at);
        return next.isEmpty()
                ? Stream.of(soFar)
                : next.stream().flatMap(way -> routes(sector, Lists.plus(soFar, way), way.to()));
    }

    @Test
    void everyRouteOfEveryChartReachesThePortInThreeOrFourLegs() {
        for (long seed = 0; seed < SEEDS; seed++) {
            List<Sector> chart = ChartMaker.draw(seed);
            int shortest = chart.get(EncounterPlan.SECTORS).ways().get(0).seconds();
            int longest = shortest;
            for (Sector sector : chart.subList(0, EncounterPlan.SECTORS)) {
                List<List<Way>> routes =
                        routes(sector, List.of(), sector.start().id()).toList();
                assertThat(routes)
                        .allMatch(route -> route.get(route.size() - 1)
                                .to()
                                .equals(sector.end().id()));
                assertThat(routes.stream().map(List::size)).containsOnly(3, 4);
                assertThat(sector.stops())
                        .allMatch(stop -> sector.leadsTo(sector.start().id(), stop.id()));
                assertThat(sector.ways())
                        .allMatch(way -> way.seconds() >= 300 && way.seconds() <= 480 && way.days() > 0);
                assertThat(sector.stops().stream().map(stop -> Texts.shared().get(stop.name())))
                        .doesNotHaveDuplicates();
                List<Integer> seconds = routes.stream()
                        .map(route -> route.stream().mapToInt(Way::seconds).sum())
                        .toList();
                shortest += Collections.min(seconds);
                longest += Collections.max(seconds);
            }
            assertThat(List.of(shortest, longest))
                    .as("seconds of watches on seed %d", seed)
                    .allMatch(total -> total >= 80 * 60 && total <= 120 * 60);
        }
    }

    /** A masher spends at random, and each leg ends in a random state, some with the ship lost. */
    @Test
    void noStateLeavesTheCrewUnableToGoOn() {
        CampaignRules rules = TestCampaigns.SHIPPED;
        CampaignBot masher = new CampaignBot(Skill.RANDOM, true);
        int losses = 0;
        for (long seed = 0; seed < Integer.getInteger("balance.watches", 2) * 20L; seed++) {
            Rng rng = new Rng(seed);
            Campaign campaign =
                    rules.begin("Test", seed, WatchDifficulty.NORMAL, rng.pick(List.of(StartingFit.values())));
            while (campaign.sector().kind() != SectorKind.APPROACH) {
                assertThat(campaign.step()).as("steps on seed %d", seed).isLessThan(2000);
                CampaignCommand command = campaign.stage() == Campaign.Stage.WRECKED
                        ? new CampaignCommand.GoBack()
                        : masher.next(campaign.seenByPlayers());
                if (command instanceof CampaignCommand.SetCourse course) {
                    Way way = Lists.find(campaign.ways(), each -> each.to().equals(course.to()));
                    campaign = fly(
                            rules,
                            campaign,
                            way,
                            ship -> health(SystemId.HULL, rng.between(-10, 100))
                                    .apply(ship)
                                    .withSupplies(ship.supplies()
                                            .withPay(rng.nextInt(2) * 900)
                                            .withParts(rng.nextInt(2)))
                                    .withProgress(ship.progress().withDistance(rng.nextInt(700))));
                } else {
                    campaign = rules.apply(campaign, command);
                }
                assertThat(campaign.ship().credits()).isNotNegative();
                assertThat(campaign.ship().refits())
                        .hasSizeLessThanOrEqualTo(Refit.MOST_ABOARD)
                        .doesNotHaveDuplicates();
            }
            assertThat(campaign.history().met()).doesNotHaveDuplicates();
            assertThat(Snapshots.readCampaign(Snapshots.writeCampaign(campaign)))
                    .isEqualTo(campaign);
            assertThat(TestCampaigns.start(TestCampaigns.depart(
                                    rules, campaign, campaign.ways().get(0)))
                            .running())
                    .isTrue();
            losses += campaign.history().losses();
        }
        assertThat(losses).isPositive();
    }
}
