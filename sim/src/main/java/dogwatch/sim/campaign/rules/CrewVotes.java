package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Vote;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;

/** Who decides between the legs of a hosted campaign: the player at Command, or else a majority of those who hold a seat. */
public final class CrewVotes {
    private CrewVotes() {}

    /** Returns the votes with this one in place of the player's earlier one, or throws if the player has no say. */
    public static List<Vote> cast(ShipState ship, List<Vote> before, Vote vote) {
        String captain = ship.post(Station.COMMAND).player();
        if (captain != null && !captain.equals(vote.player())) {
            throw new RefusedException(Message.of("campaign.refused.command_decides", Message.literal(captain)));
        } else if (!ship.seated(vote.player())) {
            throw new RefusedException(Message.of("campaign.refused.no_seat"));
        }
        return Lists.plus(
                Lists.without(before, old -> old.player().equals(vote.player()) || !ship.seated(old.player())), vote);
    }

    /** Returns how many votes a command needs. */
    public static int needed(ShipState ship) {
        return ship.post(Station.COMMAND).player() == null ? (int) ship.players() / 2 + 1 : 1;
    }

    public static boolean carried(ShipState ship, List<Vote> votes, CampaignCommand command) {
        return votes.stream().filter(vote -> vote.command().equals(command)).count() >= needed(ship);
    }
}
