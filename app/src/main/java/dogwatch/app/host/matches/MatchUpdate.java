package dogwatch.app.host.matches;

import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.shared.Invitation;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.ship.model.ShipEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that one console is told of shared matches.
 *
 * @param status that of the match in which its player has a seat, if there is one
 * @param view that seat's view, once the match has been dealt. It is the game's own record on the host, and plain JSON values on a console
 * @param changes what the result did, once it has been stored
 */
public record MatchUpdate(
        List<Invitation> invitations,
        @Nullable MatchStatus status,
        @Nullable Object view,
        @Nullable Changes changes) {
    public static final MatchUpdate NONE = new MatchUpdate(List.of(), null, null, null);

    /** What a result did to the ship, or off watch to the deck. */
    public record Changes(List<ShipEvent> events, @Nullable Receipt receipt) {}
}
