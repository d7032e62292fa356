package dogwatch.app.http.server;

import dogwatch.app.host.HostingStore;
import dogwatch.app.store.SettingsTable;
import dogwatch.sim.contract.Lists;
import java.util.List;

/**
 * The players who took a station over the API, with no console. They never ping the host, so after a restart their
 * silence must not cost them the station.
 */
final class ApiPlayers {
    /** The stored form. */
    record Stored(List<String> names) {}

    private static final int MOST = 32;

    private final HostingStore store;
    private volatile List<String> names;

    ApiPlayers(HostingStore store) {
        this.store = store;
        names = store.read(SettingsTable.Hosting.HOST_API_PLAYERS, Stored.class)
                .join()
                .map(Stored::names)
                .orElse(List.of());
    }

    boolean contains(String name) {
        return names.contains(name);
    }

    /** Adds a name. Old names are dropped only once the list is full, so props that take turns cause no more writes. */
    synchronized void add(String name, List<String> stationHolders) {
        if (!contains(name)) {
            List<String> kept =
                    names.size() < MOST ? names : Lists.without(names, old -> !stationHolders.contains(old));
            save(Lists.plus(kept, name));
        }
    }

    synchronized void remove(String name) {
        if (contains(name)) {
            save(Lists.without(names, name::equals));
        }
    }

    private void save(List<String> next) {
        store.save(SettingsTable.Hosting.HOST_API_PLAYERS, new Stored(next)).join();
        names = next;
    }
}
