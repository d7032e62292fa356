package dogwatch.app.http.lan;

import com.google.inject.ImplementedBy;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;

/** The local network, as a place to offer a ship and to look for one. */
@ImplementedBy(MulticastLan.class)
public interface Lan {
    /** A network limited to this machine, on which nothing is ever announced. */
    Lan NONE = new Lan() {
        @Override
        public InetAddress bindAddress() {
            return InetAddress.getLoopbackAddress();
        }

        @Override
        public Runnable announce(String name, List<Inet4Address> addresses, int port) {
            return () -> {};
        }

        @Override
        public Runnable look(Consumer<List<Ship>> found) {
            return () -> {};
        }
    };

    /** A ship that has announced itself. It is compatible if its host is of this version. */
    record Ship(String name, URI address, boolean compatible) {}

    /** Returns the address on which a host that is open to this network listens. */
    InetAddress bindAddress();

    /** Returns the networks on which a host can be reached, likeliest first. There are none on loopback. */
    default List<Network> networks() {
        return bindAddress().equals(Networks.ANY) ? Networks.own() : List.of();
    }

    /** Starts announcing a ship, without blocking. Run the result to stop. */
    Runnable announce(String name, List<Inet4Address> addresses, int port);

    /** Calls back, on any thread, with all the ships that are known whenever that changes. Run the result to stop. */
    Runnable look(Consumer<List<Ship>> found);
}
