package dogwatch.app.http.lan;

import dogwatch.app.host.DaemonThreads;
import dogwatch.app.http.wire.ShipUpdate;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.jmdns.JmDNS;
import javax.jmdns.ServiceEvent;
import javax.jmdns.ServiceInfo;
import javax.jmdns.ServiceListener;

/** Finds and announces ships by multicast DNS. Where that is blocked, addresses and codes still work. */
public final class MulticastLan implements Lan {
    private static final Logger LOG = Logger.getLogger(MulticastLan.class.getName());
    private static final String TYPE = "_dogwatch._tcp.local.";
    private static final String NAME = "name";
    private static final String VERSION = "version";

    /** The longest announced name, in characters. A DNS text record holds only 255 bytes. */
    private static final int LONGEST_NAME = 60;

    private static final int ID_LENGTH = 8;

    @FunctionalInterface
    private interface Use {
        void on(JmDNS network) throws IOException;
    }

    @Override
    public InetAddress bindAddress() {
        return Networks.ANY;
    }

    @Override
    public Runnable announce(String name, List<Inet4Address> addresses, int port) {
        Map<String, String> facts =
                Map.of(NAME, name.substring(0, Math.min(name.length(), LONGEST_NAME)), VERSION, ShipUpdate.VERSION);
        return onEach(
                addresses,
                network -> network.registerService(ServiceInfo.create(TYPE, network.getName(), port, 0, 0, facts)));
    }

    @Override
    public Runnable look(Consumer<List<Ship>> found) {
        Sightings sightings = new Sightings(found);
        return onEach(Networks.reachedBy(Networks.ANY), network -> network.addServiceListener(TYPE, sightings));
    }

    /** Runs multicast DNS on each address. Opening and closing take seconds, so both are done in the background. */
    private static Runnable onEach(List<Inet4Address> addresses, Use use) {
        List<Runnable> stops = addresses.stream()
                .filter(address -> !address.isLoopbackAddress())
                .map(address -> on(address, use))
                .toList();
        return () -> stops.forEach(Runnable::run);
    }

    private static Runnable on(Inet4Address address, Use use) {
        ExecutorService thread = Executors.newSingleThreadExecutor(DaemonThreads.named("discovery"));
        List<JmDNS> opened = new ArrayList<>();
        thread.execute(() -> {
            try {
                // Pass a name, or JmDNS would ask a DNS server for this machine's name.
                opened.add(JmDNS.create(
                        address, "dogwatch-" + UUID.randomUUID().toString().substring(0, ID_LENGTH)));
                use.on(opened.get(0));
            } catch (IOException e) {
                LOG.log(Level.WARNING, "Discovery does not work on " + address.getHostAddress(), e);
            }
        });
        return () -> {
            thread.execute(() -> opened.forEach(MulticastLan::close));
            thread.shutdown();
        };
    }

    private static void close(JmDNS network) {
        try {
            network.close();
        } catch (IOException e) {
            LOG.log(Level.FINE, "Discovery did not close cleanly", e);
        }
    }

    private static final class Sightings implements ServiceListener {
        private final Consumer<List<Ship>> found;
        private final Map<String, Ship> ships = new TreeMap<>();

        Sightings(Consumer<List<Ship>> found) {
            this.found = found;
        }

        @Override
        public void serviceAdded(ServiceEvent event) {
            event.getDNS().requestServiceInfo(TYPE, event.getName(), true, 1);
        }

        @Override
        public synchronized void serviceRemoved(ServiceEvent event) {
            ships.remove(event.getName());
            found.accept(List.copyOf(ships.values()));
        }

        @Override
        public synchronized void serviceResolved(ServiceEvent event) {
            ServiceInfo info = event.getInfo();
            String name = info.getPropertyString(NAME);
            if (name != null && info.getInet4Addresses().length > 0) {
                // Anyone on the network can announce anything, so the name is made safe to print.
                String shown = name.replaceAll("\\p{Cntrl}", " ");
                ships.put(
                        event.getName(),
                        new Ship(
                                shown,
                                Networks.url(info.getInet4Addresses()[0], info.getPort()),
                                ShipUpdate.VERSION.equals(info.getPropertyString(VERSION))));
                found.accept(List.copyOf(ships.values()));
            }
        }
    }
}
