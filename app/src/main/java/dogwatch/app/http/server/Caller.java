package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.Errors;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Replies;
import org.jspecify.annotations.Nullable;

/**
 * Who is asking.
 *
 * @param id that of the token, which tells two consoles of one name apart; absent where no token is needed
 * @param name absent for a token that was got without one
 */
record Caller(@Nullable String id, @Nullable String name, Replies.Role role) {
    /** On a host that is not guarded. */
    static final Caller LOCAL = new Caller(null, null, Replies.Role.MASTER);

    private static final String NAMELESS = "Prop";

    boolean master() {
        return role == Replies.Role.MASTER;
    }

    /** The name that goes on a task. Only a game master may act under another than their own. */
    String actingAs(@Nullable String asked) {
        String own = requireNonNullElse(name, NAMELESS);
        String wanted = asked == null ? own : Gate.cleanName(asked);
        if (!master() && !wanted.equals(own)) {
            throw new ApiError(ApiError.FORBIDDEN, Errors.say("caller.token_cannot_act", own, wanted));
        }
        return wanted;
    }

    void needMaster() {
        if (!master()) {
            throw new ApiError(ApiError.FORBIDDEN, Errors.say("caller.game_master_join"));
        }
    }
}
