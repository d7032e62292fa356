package dogwatch.app.page;

import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the host knows that bears on one player's page.
 *
 * @param ship the ship with nothing left out. The builders of views use {@link #seen}
 * @param stores fetches the ship's stores, which only a port's page needs
 */
public record PageScene(
        String player,
        ShipView ship,
        @Nullable CampaignView campaign,
        MatchUpdate match,
        PhoneSeats phones,
        Supplier<DeckState> stores) {
    Optional<CrewSeat> seat() {
        return CrewSeat.heldBy(player, ship.state());
    }

    /** Returns the ship as the player's seat may know it, offering only the games that a page can play. */
    ShipView seen(PageGames games) {
        CrewSeat seat = seat().orElse(null);
        ShipView seen = ship.forCrewAt(seat == null ? null : seat.station()).seenAt(seat);
        return new ShipView(seen.watchId(), seen.state(), games.among(seen.playable()), null);
    }

    /** Returns the campaign while it is on no leg. */
    Optional<CampaignView> betweenLegs() {
        return Optional.ofNullable(campaign)
                .filter(open -> open.campaign().stage() != Campaign.Stage.ON_A_LEG
                        && !ship.state().running());
    }

    /** Whether a seat can be taken. Seats stay open between a campaign's legs, as they are kept for the next one. */
    public boolean seating() {
        return ship.state().running()
                || betweenLegs().filter(open -> !open.campaign().over()).isPresent();
    }
}
