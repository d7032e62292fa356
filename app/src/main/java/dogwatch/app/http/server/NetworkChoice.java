package dogwatch.app.http.server;

import dogwatch.app.host.HostingStore;
import dogwatch.app.http.lan.Network;
import dogwatch.app.store.SettingsTable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Decides which of the host's networks its join codes point to. */
public final class NetworkChoice {
    private final HostingStore store;
    private final Set<String> reachedByConsoles = ConcurrentHashMap.newKeySet();
    private volatile Optional<String> chosen;

    NetworkChoice(HostingStore store) {
        this.store = store;
        chosen = store.read(SettingsTable.Hosting.HOST_NETWORK, String.class).join();
    }

    /** Notes the host's own address on a console's connection. */
    void consoleArrivedAt(String localAddress) {
        reachedByConsoles.add(localAddress);
    }

    /** Saves the host's choice, which lasts until a new key for the join codes is made. */
    public CompletableFuture<Void> choose(Network network) {
        String address = network.address().getHostAddress();
        return store.save(SettingsTable.Hosting.HOST_NETWORK, address).thenRun(() -> chosen = Optional.of(address));
    }

    /** Returns the host's choice, or else the first network that a console has come from, or else the first of all. */
    public Optional<Network> among(List<Network> networks) {
        return firstWith(networks, address -> chosen.equals(Optional.of(address)))
                .or(() -> firstWith(networks, reachedByConsoles::contains))
                .or(() -> networks.stream().findFirst());
    }

    private static Optional<Network> firstWith(List<Network> networks, Predicate<String> address) {
        return networks.stream()
                .filter(network -> address.test(network.address().getHostAddress()))
                .findFirst();
    }
}
