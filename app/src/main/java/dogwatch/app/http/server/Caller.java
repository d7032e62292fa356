package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ErrorText;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Replies;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking.
 *
 * @param id that of the token, which tells two consoles of one name apart; absent where no token is needed
 * @param name absent for a token that was got without one
 * @param revision that of the {@link Revocations} when the token was issued
 */
record Caller(@Nullable String id, @Nullable String name, Replies.Role role, int revision) {
    /** On a host that is not guarded. */
    static final Caller LOCAL = new Caller(null, null, Replies.Role.MASTER, 0);

    /** On a route that needs no token. */
    static final Caller ANONYMOUS = new Caller(null, null, Replies.Role.CREW, 0);

    private static final String NAMELESS = "Prop";

    boolean master() {
        return role == Replies.Role.MASTER;
    }

    /** The name under which the caller plays. */
    String player() {
        return requireNonNullElse(name, NAMELESS);
    }

    void needMaster() {
        if (!master()) {
            throw new ApiError(ApiError.FORBIDDEN, ErrorText.say("caller.game_master_join"));
        }
    }
}
