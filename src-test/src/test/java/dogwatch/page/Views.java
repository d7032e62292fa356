package dogwatch.page;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.host.runs.CampaignRuns;
import dogwatch.app.page.PageGames;
import dogwatch.app.page.PageScene;
import dogwatch.app.page.PageScreens;
import dogwatch.campaign.TestCampaigns;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.rules.CampaignRules;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.rules.stations.CrewAssignments;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Builds a page's views with no host. */
final class Views {
    static final PageGames GAMES = new PageGames(Registered.GAMES);

    private Views() {}

    static JsonNode of(String player, ShipView ship, CampaignView campaign, MatchUpdate match) {
        return of(new PageScreens(GAMES), player, ship, campaign, match);
    }

    static JsonNode of(PageScreens screens, String player, ShipView ship, CampaignView campaign, MatchUpdate match) {
        return screens.inWords(screens.viewOf(new PageScene(
                player, ship, campaign, match, new PhoneSeats("", "", List.of()), () -> DeckState.bare(1))));
    }

    static ShipView viewOf(ShipState ship) {
        return new ShipView("watch", ship, Set.copyOf(Registered.types()), null);
    }

    static ShipState seating(ShipState ship, CrewSeat seat) {
        // A watch that is over takes no commands, so the seat is copied from one that runs.
        return ship.running()
                ? ShipSimulation.apply(ship, seat.takenBy("Ana")).state()
                : CrewAssignments.withSeatsOf(
                        ShipSimulation.apply(begin("the-gauntlet"), seat.takenBy("Ana"))
                                .state(),
                        ship);
    }

    static ShipState begin(String scenario) {
        return ShipSimulation.begin(
                        ScenarioReader.shipped(scenario, Registered.types()),
                        1,
                        WatchDifficulty.NORMAL,
                        Registered.GAMES.repairGames())
                .state();
    }

    /** Returns the start of a campaign's first leg, on a ship that has all of Command's refits. */
    static ShipState refittedLeg() {
        Campaign campaign = TestCampaigns.SHIPPED.begin("Club night", 1, WatchDifficulty.NORMAL, StartingFit.COURIER);
        List<Refit> refits = Lists.without(List.of(Refit.values()), refit -> refit.station() != Station.COMMAND);
        CampaignRules.Departure leg = TestCampaigns.SHIPPED.depart(
                campaign.with(campaign.ship().withRefits(refits)),
                new CampaignCommand.SetCourse(campaign.ways().get(0).to()));
        return ShipSimulation.begin(leg.scenario(), leg.seed(), WatchDifficulty.NORMAL, Registered.GAMES.repairGames())
                .state();
    }

    /** Returns the ship every few seconds of a watch that novices stand, so that plenty goes wrong. */
    static List<ShipState> watch(ShipState start, int everySeconds) {
        CrewedWatch crew = new CrewedWatch(Registered.GAMES, Registered.types(), CrewSkills.of(Skill.NOVICE));
        List<ShipState> states = new ArrayList<>(List.of(start));
        for (ShipState ship = states.get(0); ship.running(); states.add(ship)) {
            ship = crew.advance(ship, ShipTime.millis(everySeconds))
                    .transition()
                    .state();
        }
        return states;
    }

    static JsonNode of(Campaign campaign) {
        ShipState ship = seating(TestCampaigns.SHIPPED.lyingAtItsStop(campaign), CrewSeat.of(Station.COMMAND));
        return of(
                "Ana",
                viewOf(ship),
                new CampaignView("id", campaign.seenByPlayers(), List.of(), List.of()),
                MatchUpdate.NONE);
    }

    /** Returns a campaign that expert bots win, as it stands after each of their choices between legs. */
    static List<Campaign> campaign() {
        return WonCampaign.STAGES;
    }

    private static final class WonCampaign implements CampaignRuns.Observer {
        static final List<Campaign> STAGES = new ArrayList<>();

        static {
            new CampaignRuns(
                            TestCampaigns.SHIPPED,
                            Registered.GAMES,
                            new CampaignBot(Skill.EXPERT, true),
                            WatchDifficulty.EASY,
                            null,
                            null,
                            1,
                            1)
                    .play(1, new WonCampaign());
        }

        @Override
        public void changed(Campaign campaign) {
            if (campaign.stage() != Campaign.Stage.ON_A_LEG) {
                STAGES.add(campaign.withName("Club night"));
            }
        }
    }
}
