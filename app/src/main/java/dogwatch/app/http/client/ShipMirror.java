package dogwatch.app.http.client;

import dogwatch.app.format.ErrorText;
import dogwatch.sim.port.ShipView;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The latest ship received from the host, and the state of the link. It holds no ship while the link is down. */
final class ShipMirror {
    private final List<Consumer<ShipView>> watchers = new ArrayList<>();
    private final List<Consumer<LinkState>> linkWatchers = new ArrayList<>();
    private @Nullable ShipView ship;
    private LinkState link = new LinkState.Down();

    synchronized void show(@Nullable ShipView next, LinkState now) {
        ship = next;
        if (next != null) {
            List.copyOf(watchers).forEach(watcher -> watcher.accept(next));
        }
        if (!now.equals(link)) {
            link = now;
            List.copyOf(linkWatchers).forEach(watcher -> watcher.accept(now));
        }
    }

    synchronized Runnable watch(Consumer<ShipView> listener) {
        watchers.add(listener);
        Optional.ofNullable(ship).ifPresent(listener);
        return () -> forget(watchers, listener);
    }

    synchronized Runnable watchLink(Consumer<LinkState> listener) {
        linkWatchers.add(listener);
        listener.accept(link);
        return () -> forget(linkWatchers, listener);
    }

    private synchronized <T> void forget(List<T> listeners, T listener) {
        listeners.remove(listener);
    }

    synchronized ShipView present() throws IOException {
        if (ship == null) {
            throw new IOException(ErrorText.say("remote_berth.ship_cannot_reached"));
        }
        return ship;
    }
}
