package dogwatch.app.http.wire;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One update for a console: the whole ship, or how it differs from the last update on the same stream.
 *
 * @param aboard the names of the consoles that are connected
 * @param campaign present in the first update, and whenever the campaign has changed
 */
public record ShipUpdate(
        String watchId,
        @Nullable ShipState whole,
        @Nullable JsonNode delta,
        List<String> playable,
        @Nullable RuleCommand undoable,
        List<String> aboard,
        PhoneSeats phones,
        @Nullable CampaignChange campaign) {
    public static final String VERSION_HEADER = "Dogwatch-Version";

    /**
     * A hash of the shapes of the records that consoles are sent, so that releases which differ there cannot connect.
     */
    public static final String VERSION = version();

    /** The open campaign as it now is, which is null if there is none. */
    public record CampaignChange(@Nullable CampaignView view) {}

    public static ShipUpdate of(
            @Nullable ShipView last,
            ShipView next,
            List<String> aboard,
            PhoneSeats phones,
            @Nullable CampaignChange campaign) {
        boolean follows = last != null && last.watchId().equals(next.watchId());
        return new ShipUpdate(
                next.watchId(),
                follows ? null : next.state(),
                follows ? StateDiff.between(requireNonNull(last).state(), next.state()) : null,
                next.playable().stream().sorted().toList(),
                next.undoable(),
                aboard,
                phones,
                campaign);
    }

    public ShipView after(@Nullable ShipView last) {
        ShipState state =
                whole != null ? whole : StateDiff.apply(requireNonNull(last).state(), requireNonNull(delta));
        return new ShipView(watchId, state, Set.copyOf(playable), undoable);
    }

    private static String version() {
        Schemas schemas = new Schemas();
        String shapes = schemas.of(ShipUpdate.class).toString()
                + schemas.of(ShipCommand.class)
                + schemas.of(Replies.ConsoleAttempt.class)
                + schemas.of(DeckView.class)
                + schemas.of(DeckCalls.Ordered.class)
                + schemas.of(Receipt.class)
                + schemas.of(MatchCalls.Sent.class)
                + schemas.of(MatchUpdate.class)
                + schemas.named();
        return new Digest().add(shapes).hex();
    }
}
