package dogwatch.app.host.matches;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A match that is over. Each player's last update is kept until they have left it, so that one who was cut off still sees how it ended. */
final class EndedMatch implements HostedMatch {
    private static final long KEPT_MILLIS = 120_000;

    private final MatchStakes stakes;
    private final Map<String, MatchUpdate> lastUpdates;
    private long age;

    EndedMatch(MatchStakes stakes, Map<String, MatchUpdate> lastUpdates) {
        this.stakes = stakes;
        this.lastUpdates = new TreeMap<>(lastUpdates);
    }

    static EndedMatch calledOff(HostedMatch match) {
        Map<String, MatchUpdate> last = new TreeMap<>();
        for (String name : match.seated()) {
            last.put(
                    name,
                    new MatchUpdate(
                            List.of(),
                            requireNonNull(match.updateFor(name).status()).calledOff(),
                            null,
                            null));
        }
        return new EndedMatch(match.stakes(), last);
    }

    boolean forgotten() {
        return lastUpdates.isEmpty() || age >= KEPT_MILLIS;
    }

    @Override
    public MatchStakes stakes() {
        return stakes;
    }

    @Override
    public Collection<String> seated() {
        return lastUpdates.keySet();
    }

    @Override
    public void leave(String name) {
        lastUpdates.remove(name);
    }

    @Override
    public HostedMatch advance(long millis, Collection<String> connected) {
        age += millis;
        return this;
    }

    @Override
    public MatchUpdate updateFor(String name) {
        return requireNonNull(lastUpdates.get(name));
    }
}
