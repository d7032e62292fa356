package dogwatch.app.http.server;

import dogwatch.sim.contract.Lists;
import java.util.List;

/**
 * Which tokens of a hosting have stopped working. Tokens are not stored, so each carries the revision at which it was
 * issued, and that is compared with the revision of each change here.
 *
 * @param revision how many changes there have been
 * @param codesRevision the change that made the present codes, or 0 for the hosting's first codes
 * @param keptTokens the ids of the tokens that stayed valid through that change
 */
record Revocations(int revision, int codesRevision, List<String> keptTokens, List<Removal> removals) {
    static final Revocations NONE = new Revocations(0, 0, List.of(), List.of());

    /** A player's removal. It revokes every earlier token with their name, and their tokens under any other name. */
    record Removal(int revision, String player, List<String> tokens) {}

    Revocations withNewCodes(List<String> tokensToKeep) {
        return new Revocations(revision + 1, revision + 1, tokensToKeep, removals);
    }

    Revocations without(String player, List<String> tokens) {
        return new Revocations(
                revision + 1,
                codesRevision,
                keptTokens,
                Lists.plus(removals, new Removal(revision + 1, player, tokens)));
    }

    boolean removed(Caller caller) {
        return removals.stream()
                .anyMatch(removal -> removal.tokens().contains(String.valueOf(caller.id()))
                        || (caller.revision() < removal.revision()
                                && removal.player().equals(caller.player())));
    }

    boolean outdated(Caller caller) {
        return caller.revision() < codesRevision && !keptTokens.contains(String.valueOf(caller.id()));
    }
}
