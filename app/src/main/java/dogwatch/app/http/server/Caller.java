package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ErrorText;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Replies;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import dogwatch.sim.ship.model.Task;
import org.jspecify.annotations.Nullable;

/**
 * The sender of a request.
 *
 * @param id the token's id, which tells two consoles of one name apart; null where no token is needed
 * @param name null for a token that was issued without a name
 * @param revision the revision of the {@link Revocations} when the token was issued
 */
record Caller(@Nullable String id, @Nullable String name, Replies.Role role, int revision) {
    /** The caller on an unguarded host, when the request has no token. */
    static final Caller LOCAL = new Caller(null, null, Replies.Role.MASTER, 0);

    /** The caller on a route that needs no token. */
    static final Caller ANONYMOUS = new Caller(null, null, Replies.Role.CREW, 0);

    private static final String NAMELESS = "Prop";

    boolean master() {
        return role == Replies.Role.MASTER;
    }

    /** The name under which the caller plays. */
    String player() {
        return requireNonNullElse(name, NAMELESS);
    }

    /** Returns the station that the caller holds, or null. */
    @Nullable
    Station seatOn(ShipState ship) {
        return ship.postOf(player()).map(CrewPost::station).orElse(null);
    }

    /** Returns a task as the caller may know it. Only a game master is told what it does to the story. */
    Task mayKnow(Task task, ShipState ship) {
        return master() ? task : SpoilerFilter.hiddenIn(task, ship);
    }

    void needMaster() {
        if (!master()) {
            throw new ApiError(ApiError.FORBIDDEN, ErrorText.say("caller.game_master_join"));
        }
    }
}
