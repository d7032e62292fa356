package dogwatch.campaign;

import static dogwatch.Refusals.saying;
import static dogwatch.campaign.TestCampaigns.begin;
import static dogwatch.campaign.TestCampaigns.depart;
import static dogwatch.campaign.TestCampaigns.fly;
import static dogwatch.campaign.TestCampaigns.flyOn;
import static dogwatch.campaign.TestCampaigns.health;
import static dogwatch.campaign.TestCampaigns.journal;
import static dogwatch.campaign.TestCampaigns.rulesWith;
import static dogwatch.campaign.TestCampaigns.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.Json;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.model.WayOffer;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.campaign.rules.LegSchedule;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.StopKind;
import dogwatch.sim.scenario.StoryFlag;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a leg takes from its campaign, and what it gives back. */
class LegsTest {
    private static final String PLEA = """
            {version: 3, name: 'Plea', description: 'Someone calls.', encounter: {thread: 'Ibarra', memories: [{when: {flag: 'helped'}, text: 'We helped.'}, {text: 'We flew on.'}]},
             objectives: {id: 'aid', title: 'Help her', when: {flag: 'helped'}},
             decisions: {id: 'plea', at: 10, text: 'Help?', default: 'no', options: [{id: 'yes', text: 'Yes', outcomes: {type: 'set_flag', target: 'Helped'}}, {id: 'no', text: 'No'}]}}""";
    private static final String THANKS = """
            {version: 3, name: 'Thanks', description: 'She asks for you.', encounter: {thread: 'Ibarra', when: {flag: 'helped'}}}""";

    private final CampaignRules bare = rulesWith();

    private static UnaryOperator<ShipState> flag(String name, double value) {
        return ship -> ship.withStory(ship.story().withFlag(name, value));
    }

    private static Way wayWithAnEncounter(Campaign campaign) {
        return Lists.find(
                campaign.ways(), way -> campaign.offerFor(way).orElseThrow().encounter() != null);
    }

    private static Way wayToASignal(Campaign campaign) {
        return Lists.find(
                campaign.ways(),
                way -> List.of(StopKind.SIGNAL, StopKind.UNKNOWN)
                        .contains(campaign.sector().stop(way.to()).kind()));
    }

    @Test
    void theNextLegStartsWhereTheLastEnded() {
        Campaign first = begin(bare, 1);
        Campaign arrived = fly(
                bare,
                first,
                wayToASignal(first),
                ship -> health(SystemId.HULL, 41.5)
                        .andThen(flag("found", 3))
                        .apply(ship)
                        .withSupplies(ship.supplies().withParts(1).withPay(933).withMorale(22))
                        .withPower(ship.power().withCoolantUnits(7))
                        .withInterior(ship.interior()
                                .withReserve(37)
                                .withAbandoned(List.of(Compartment.AIR_PLANT))
                                .with(ship.interior().person("Okafor").withHealth(12))));
        Way way = arrived.ways().get(0);

        ShipState next = start(depart(bare, arrived, way));

        assertThat(next.system(SystemId.HULL).value()).isEqualTo(41.5);
        assertThat(next.supplies()).isEqualTo(new Supplies(1, 0, 0, 22, 933 - Prices.ofWay(wayToASignal(first))));
        assertThat(next.power().coolantUnits()).isEqualTo(7);
        assertThat(next.interior().reserve()).isEqualTo(37);
        assertThat(next.interior().person("Okafor").health()).isEqualTo(12);
        assertThat(next.interior().halves(SystemId.LIFE_SUPPORT)).isTrue();
        assertThat(next.interior().sealed(Compartment.AIR_PLANT)).isTrue();
        assertThat(next.interior().peopleIn(Compartment.AIR_PLANT)).isEmpty();
        assertThat(next.story().flag("found")).isEqualTo(3);
        assertThat(next.fitted(StartingFit.HAULER.refit())).isTrue();
        assertThat(next.course().lane()).isEqualTo(way.lane());
        assertThat(Scoring.of(next).pay()).isZero();
        assertThat(Json.write(SpoilerFilter.hiddenFrom(null, next))).doesNotContain("found");
        assertThat(Json.write(arrived.seenByPlayers())).doesNotContain("found");
    }

    @Test
    void aThreadGoesOnOnlyWithThoseWhoEarnedIt() {
        CampaignRules rules = rulesWith(PLEA, THANKS);
        Campaign first = begin(rules, 1);
        Way way = wayWithAnEncounter(first);

        Campaign helped = fly(rules, first, way, flag("helped", 1));
        Campaign refused = fly(rules, first, way, ship -> ship);

        assertThat(journal(helped)).contains("We helped.");
        assertThat(helped.offers())
                .filteredOn(WayOffer::familiar)
                .extracting(WayOffer::rumour)
                .containsExactly("She asks for you.");
        assertThat(journal(fly(rules, first, way, ship -> ship.withNow(1000)))).doesNotContain("We flew on.");
        assertThat(journal(refused)).contains("We flew on.");
        assertThat(refused.offers()).allMatch(offer -> offer.encounter() == null);
    }

    @Test
    void anEncounterKeepsItsOwnTimesAndCannotLoseTheLeg() {
        CampaignRules rules = rulesWith(PLEA);
        Campaign first = begin(rules, 1);
        ShipState ship = start(depart(rules, first, wayWithAnEncounter(first)));

        assertThat(ship.objectives()).hasSize(1);
        assertThat(ShipSimulation.advance(ship, 139_000).state().decision("plea"))
                .isEmpty();
        ShipState asked = ShipSimulation.advance(ship, 140_000).state();
        assertThat(asked.decision("plea")).isPresent();
        assertThat(asked.director().intensity()).isZero();
        assertThat(ShipSimulation.advance(asked, 80_000).state().director()).isEqualTo(ship.director());
        assertThat(asked.objectives()).hasSize(2).allMatch(Objective::optional);
    }

    @Test
    void aDealtEncounterWhoseFileHasGoneIsReplaced() {
        Campaign first = begin(rulesWith(PLEA), 1);

        Campaign underWay = depart(
                        rulesWith("{version: 3, name: 'Other', encounter: {}}"), first, wayWithAnEncounter(first))
                .campaign();

        assertThat(underWay.history().met()).containsExactly("Other");
    }

    @ParameterizedTest
    @CsvSource({"0.3, 2", "0.7, 1", "1, 0", "1.7, -1"})
    void theDistanceMadeGoodDecidesTheDays(double shareOfTheMark, int late) {
        Campaign first = begin(bare, 1);
        Way way = first.ways().get(0);

        Campaign arrived = fly(
                bare,
                first,
                way,
                ship -> ship.withProgress(ship.progress()
                        .withDistance(shareOfTheMark * LegSchedule.of(way).onTime())));

        assertThat(arrived.position().day()).isEqualTo(1 + way.days() + late);
        assertThat(arrived.position().lead()).isEqualTo(first.leadAfter(way) - late);
    }

    @Test
    void thePursuerAttacksOnceForEachDayThatItIsAhead() {
        Campaign first = begin(bare, 1);
        Way way = first.ways().get(0);
        Campaign caught = first.with(first.position().withLead(-first.sector().gainOn(way) - 2));

        assertThat(depart(bare, first, way).scenario().incidents()).isEmpty();
        assertThat(depart(bare, caught, way).scenario().incidents())
                .filteredOn(plan -> plan.type() == Incident.Type.RAIDER)
                .hasSize(2);
        assertThat(fly(bare, caught, way, ship -> ship).position().lead()).isZero();
    }

    @Test
    void aLostShipGoesBackToItsLastPortButNotOnHard() {
        Campaign port = bare.apply(begin(bare, 1), new CampaignCommand.BuyPart());
        Campaign wrecked = flyOn(bare, flyOn(bare, port, flag("helped", 1)), health(SystemId.HULL, 0));
        Campaign hard = flyOn(bare, port.withDifficulty(WatchDifficulty.HARD), health(SystemId.HULL, 0));

        Campaign back = bare.apply(wrecked, new CampaignCommand.GoBack());

        assertThat(back.now()).isEqualTo(port.now());
        assertThat(back.history().flags()).contains(new StoryFlag("helped", 1));
        assertThat(hard.stage()).isEqualTo(Campaign.Stage.LOST);
        assertThatThrownBy(() -> bare.apply(hard, new CampaignCommand.GoBack())).satisfies(saying("over"));
    }

    @ParameterizedTest
    @CsvSource({"1, kind", "0, plain"})
    void aFlagFromTheFirstLegChoosesTheEnding(int helped, String ending) {
        Campaign campaign = flyOn(bare, begin(bare, 2), flag("helped", helped));
        while (!campaign.over()) {
            campaign = flyOn(bare, campaign, ship -> ship);
        }

        assertThat(campaign.stage()).isEqualTo(Campaign.Stage.WON);
        assertThat(campaign.ending().id()).isEqualTo(ending);
        assertThat(campaign.history().legs()).isBetween(10, 13);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "director: 0.5 | director",
                "parts: 2 | parts",
                "events: {outcomes: {type: 'end_watch'}} | end_watch",
                "events: {when: {gauge: 'time', at_least: 5}} | time"
            })
    void anEncounterCannotDecideWhatBelongsToTheWholeLeg(String keys, String named) {
        assertThatThrownBy(() -> rulesWith("{version: 3, name: 'Bad', encounter: {}, " + keys + "}"))
                .satisfies(saying("An encounter cannot use '" + named + "'"));
    }
}
