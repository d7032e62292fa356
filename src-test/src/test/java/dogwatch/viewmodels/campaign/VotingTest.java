package dogwatch.viewmodels.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.campaign.TestCampaigns;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.model.Vote;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.styles.text.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;

class VotingTest {
    private static final CampaignCommand PART = new CampaignCommand.BuyPart();
    private static final ShipState SHIP = TestCampaigns.SHIPPED.lyingAtItsStop(
            TestCampaigns.SHIPPED.begin("Test", 1, WatchDifficulty.NORMAL, StartingFit.HAULER));

    private static ShipState seating(ShipState ship, String player, Station station) {
        return ShipSimulation.apply(ship, new CrewCommand.TakeStation(player, station))
                .state();
    }

    @Test
    void commandOverrulesTheCrewButNotAnUnseatedGameMaster() {
        ShipState ship = seating(seating(SHIP, "Ada", Station.COMMAND), "Ben", Station.SENSORS);

        assertThat(Voting.aboard(ship, List.of(), "Ada", false).role()).isEqualTo(Voting.Role.CAPTAIN);
        assertThat(Voting.aboard(ship, List.of(), "Ben", true).role()).isEqualTo(Voting.Role.OVERRULED);
        assertThat(Voting.aboard(ship, List.of(), "Cy", true).role()).isEqualTo(Voting.Role.GAME_MASTER);
    }

    @Test
    void onlyVotesThatStillWaitForOthersAreShown() {
        ShipState alone = seating(SHIP, "Ada", Station.SENSORS);
        ShipState two = seating(alone, "Ben", Station.ENGINEERING);
        List<Vote> votes = List.of(new Vote("Ada", PART), new Vote("Gone", PART));
        Texts texts = Texts.shared().withBundleOf(Voting.class);

        assertThat(Voting.aboard(two, votes, "Ben", false).tally(texts, PART)).contains("1 of 2: Ada");
        assertThat(Voting.aboard(alone, votes, "Ada", false).tally(texts, PART)).isEmpty();
        assertThat(Voting.aboard(two, votes, "Cy", false).obstacle()).isPresent();
    }
}
