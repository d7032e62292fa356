package dogwatch.campaign;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.EncounterLibrary;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.campaign.rules.CampaignContent;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.campaign.rules.Encounter;
import dogwatch.sim.campaign.rules.LegSchedule;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Campaigns for tests, and a quick way through their legs. */
public final class TestCampaigns {
    public static final CampaignRules SHIPPED =
            new EncounterLibrary(Optional.empty(), Registered.GAMES).load().rules();

    private static final String FINALE = """
            {version: 3, name: 'Finale', encounter: {finale: true},
             endings: [{id: 'kind', won: true, title: 'Kind', when: {flag: 'helped'}}, {id: 'plain', won: true, title: 'Plain', when: {not: {flag: 'helped'}}}]}""";

    private TestCampaigns() {}

    /** Returns rules that know only these encounters, each named as its id, and a finale in which nothing happens. */
    static CampaignRules rulesWith(String... files) {
        List<Encounter> encounters = Stream.concat(Stream.of(files), Stream.of(FINALE))
                .map(text ->
                        ScenarioReader.read(text, "test", Registered.types()).scenario())
                .map(scenario -> new Encounter(scenario.name(), scenario))
                .toList();
        return new CampaignRules(new CampaignContent(encounters, Texts.shared()::get));
    }

    static Campaign begin(CampaignRules rules, long seed) {
        return rules.begin("Test", seed, WatchDifficulty.NORMAL, StartingFit.HAULER);
    }

    static CampaignRules.Departure depart(CampaignRules rules, Campaign campaign, Way way) {
        return rules.depart(campaign, new CampaignCommand.SetCourse(way.to()));
    }

    static ShipState start(CampaignRules.Departure departure) {
        return ShipSimulation.begin(
                        departure.scenario(),
                        departure.seed(),
                        departure.campaign().difficulty(),
                        Registered.GAMES.repairGames())
                .state();
    }

    /** Returns the leg's ship at its end, on schedule and as it set out, but for the change. */
    static ShipState ended(CampaignRules.Departure departure, UnaryOperator<ShipState> change) {
        ShipState start =
                start(departure).withNow(ShipTime.millis(departure.scenario().duration()));
        ShipState onTime = start.withProgress(start.progress()
                .withDistance(LegSchedule.of(departure.campaign().leg().way()).onTime()));
        return ShipSimulation.change(change.apply(onTime), ship -> {
                    if (ship.health(SystemId.HULL) > 0) {
                        WatchEnd.completeNow(ship, null);
                    }
                })
                .state();
    }

    public static Campaign fly(CampaignRules rules, Campaign campaign, Way way, UnaryOperator<ShipState> change) {
        CampaignRules.Departure departure = depart(rules, campaign, way);
        return rules.arrive(departure.campaign(), ended(departure, change));
    }

    public static Campaign flyOn(CampaignRules rules, Campaign campaign, UnaryOperator<ShipState> change) {
        return fly(rules, campaign, campaign.ways().get(0), change);
    }

    public static UnaryOperator<ShipState> health(SystemId id, double value) {
        return ship -> ship.withSystems(
                Lists.replacing(ship.systems(), system -> system.id() == id, SystemState.of(id, value, false)));
    }

    static List<String> journal(Campaign campaign) {
        return campaign.history().journal().stream()
                .map(entry -> Texts.shared().get(entry.text()))
                .toList();
    }

    /** Flies a first leg for so long, with rules that know only that encounter and a finale, and then ends it. */
    public static Campaign flyWith(Encounter encounter, long millis) {
        Encounter finale = new Encounter(
                "finale",
                ScenarioReader.read(FINALE, "test", Registered.types()).scenario());
        CampaignRules rules = new CampaignRules(new CampaignContent(List.of(encounter, finale), Texts.shared()::get));
        Campaign campaign = begin(rules, 1);
        CampaignRules.Departure departure =
                depart(rules, campaign, campaign.ways().get(0));
        ShipState ship = ShipSimulation.advance(start(departure), millis).state();
        return rules.arrive(
                departure.campaign(),
                ship.running()
                        ? ShipSimulation.change(ship, ending -> WatchEnd.completeNow(ending, null))
                                .state()
                        : ship);
    }
}
