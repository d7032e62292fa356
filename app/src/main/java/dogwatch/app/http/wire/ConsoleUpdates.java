package dogwatch.app.http.wire;

import dogwatch.app.format.Json;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the events of one console's stream. It remembers what it has sent, so that each update holds only the changes. */
public final class ConsoleUpdates {
    private final String player;
    private final boolean master;
    private @Nullable ShipView sent;
    private ShipUpdate.@Nullable CampaignChange campaignSent;

    public ConsoleUpdates(String player, boolean master) {
        this.player = player;
        this.master = master;
    }

    public String ofShip(ShipView now, ShipUpdate.CampaignChange campaign, List<String> aboard, PhoneSeats phones) {
        CrewSeat seat = CrewSeat.heldBy(player, now.state()).orElse(null);
        Station station = seat == null ? null : seat.station();
        // A game master's console often drives the projector too, so its own screen narrows it to a hand's sight.
        ShipView seen = master
                ? now.withoutMedia().seenFrom(station)
                : now.forCrewAt(station).seenAt(seat);
        ShipUpdate update = ShipUpdate.of(sent, seen, aboard, phones, campaign.equals(campaignSent) ? null : campaign);
        sent = seen;
        campaignSent = campaign;
        return "data: " + Json.write(update) + "\n\n";
    }

    public static String ofMatch(MatchUpdate match) {
        return MatchCalls.EVENT + "\ndata: " + Json.write(match) + "\n\n";
    }
}
