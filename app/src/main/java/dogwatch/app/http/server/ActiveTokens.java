package dogwatch.app.http.server;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The tokens that have been issued or used since the host started, without those of consoles that have left. */
final class ActiveTokens {
    /** The most tokens remembered, as a script may join on every run. The least recently used is forgotten first. */
    private static final int MOST = 1024;

    private final Set<Caller> callers = new LinkedHashSet<>();

    synchronized void note(Caller caller) {
        if (caller.id() != null) {
            callers.remove(caller);
            callers.add(caller);
        }
        if (callers.size() > MOST) {
            callers.remove(callers.iterator().next());
        }
    }

    synchronized void forget(String player) {
        callers.removeIf(caller -> caller.player().equals(player));
    }

    synchronized void forget(Caller caller) {
        callers.remove(caller);
    }

    synchronized List<Caller> all() {
        return List.copyOf(callers);
    }
}
