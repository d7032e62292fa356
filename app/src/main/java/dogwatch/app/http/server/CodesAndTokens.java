package dogwatch.app.http.server;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.HostingStore;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.store.SettingsTable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The join codes and tokens of one hosting. Every change is stored before it takes effect. */
final class CodesAndTokens {
    private final HostingStore store;
    private final Tokens tokens;
    private volatile Revocations revocations;

    CodesAndTokens(HostingStore store, boolean newHosting) {
        this.store = store;
        tokens = new Tokens(store.key(newHosting).join());
        revocations = store.read(SettingsTable.Hosting.HOST_REVOCATIONS, Revocations.class)
                .join()
                .orElse(Revocations.NONE);
    }

    String shipId() {
        return tokens.shipId();
    }

    int secret(Replies.Role role) {
        return tokens.secret(role, revocations.codesRevision());
    }

    /**
     * Returns the current revision. Read it before checking a code, so that a token issued just as the codes change
     * counts as an old one.
     */
    int revision() {
        return revocations.revision();
    }

    String issue(Caller caller) {
        return tokens.issue(caller);
    }

    /** Returns whom the token was issued to, even if it has stopped working since. */
    Optional<Caller> owner(String token) {
        return tokens.check(token);
    }

    /** Returns why the caller's token no longer works, or nothing if it does or the caller needs none. */
    Optional<ApiError> refusal(Caller caller) {
        Revocations now = revocations;
        if (caller.id() == null) {
            return Optional.empty();
        } else if (now.removed(caller)) {
            return Optional.of(ApiError.forbidden(ErrorText.say("admissions.removed")));
        }
        return now.outdated(caller)
                ? Optional.of(new ApiError(ApiError.UNAUTHORIZED, ErrorText.say("admissions.new_codes")))
                : Optional.empty();
    }

    /** Invalidates both codes, and every token but those of the given callers. */
    synchronized void renewCodes(List<Caller> staying) {
        change(revocations.withNewCodes(tokenIds(staying)));
    }

    synchronized void remove(String player, List<Caller> theirs) {
        change(revocations.without(player, tokenIds(theirs)));
    }

    /** Removes a player and makes new codes in one step, so that they can neither rejoin with the old code nor be sent the new one. */
    synchronized void removeAndRenew(String player, List<Caller> theirs, List<Caller> staying) {
        change(revocations.without(player, tokenIds(theirs)).withNewCodes(tokenIds(staying)));
    }

    private void change(Revocations next) {
        store.save(SettingsTable.Hosting.HOST_REVOCATIONS, next).join();
        revocations = next;
    }

    private static List<String> tokenIds(List<Caller> callers) {
        return callers.stream()
                .map(Caller::id)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
