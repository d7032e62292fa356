package dogwatch.app.http.lan;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.http.wire.JoinCode;
import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** This machine's own IPv4 networks. Nothing here sends anything. */
public final class Networks {
    private static final Inet4Address LOOPBACK = of(new byte[] {127, 0, 0, 1});

    private static final InetAddress IPV6_LOOPBACK =
            address(new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});

    /** The wildcard address, which binds to every IPv4 address that this machine has. */
    public static final InetAddress ANY = of(new byte[Integer.BYTES]);

    private Networks() {}

    /** Returns this machine's networks, except loopback, with the likeliest to have other players first. */
    public static List<Network> own() {
        try {
            return inOrderOfPreference(NetworkInterface.networkInterfaces()
                    .flatMap(Networks::networksOf)
                    .toList());
        } catch (SocketException none) {
            return List.of();
        }
    }

    /** Sorts networks by kind and, within one kind, puts private addresses before public ones. */
    static List<Network> inOrderOfPreference(List<Network> networks) {
        return networks.stream()
                .sorted(Comparator.comparing(Network::kind)
                        .thenComparing(network -> !network.address().isSiteLocalAddress()))
                .toList();
    }

    private static Stream<Network> networksOf(NetworkInterface card) {
        try {
            if (!card.isUp() || card.isLoopback()) {
                return Stream.empty();
            }
            Network.Adapter adapter = new Network.Adapter(
                    card.getName(),
                    requireNonNullElse(card.getDisplayName(), card.getName()),
                    card.isPointToPoint(),
                    card.getHardwareAddress() != null);
            return card.getInterfaceAddresses().stream()
                    .flatMap(own -> own.getAddress() instanceof Inet4Address address
                            ? Stream.of(Network.of(adapter, address, own.getNetworkPrefixLength()))
                            : Stream.empty());
        } catch (SocketException unplugged) {
            return Stream.empty();
        }
    }

    /** Returns the IPv4 addresses that reach a socket bound to the given address, or else loopback. Never empty. */
    public static List<Inet4Address> reachedBy(InetAddress bound) {
        if (!bound.equals(ANY)) {
            return List.of(bound instanceof Inet4Address only ? only : LOOPBACK);
        }
        List<Inet4Address> all = own().stream().map(Network::address).toList();
        return all.isEmpty() ? List.of(LOOPBACK) : all;
    }

    /** Returns the address at which this machine reaches its own socket bound to the given address. */
    public static InetAddress fromThisMachine(InetAddress bound) {
        if (!bound.isAnyLocalAddress()) {
            return bound;
        }
        return bound instanceof Inet4Address ? LOOPBACK : IPV6_LOOPBACK;
    }

    /** Returns the addresses that a join code can mean on this machine's networks. Loopback comes first if it fits. */
    public static List<URI> meantBy(JoinCode code) {
        if (of(code.addressBeside(LOOPBACK)).equals(LOOPBACK)) {
            return Stream.concat(Stream.of(url(LOOPBACK, code.port())), onOwnNetworks(code))
                    .toList();
        }
        return onOwnNetworks(code).toList();
    }

    private static Stream<URI> onOwnNetworks(JoinCode code) {
        return own().stream()
                .flatMap(own -> {
                    byte[] meant = code.addressBeside(own.address());
                    int hostBits = Integer.SIZE - own.prefixLength();
                    boolean inside = new BigInteger(1, meant)
                            .shiftRight(hostBits)
                            .equals(new BigInteger(1, own.address().getAddress()).shiftRight(hostBits));
                    return inside ? Stream.of(url(of(meant), code.port())) : Stream.empty();
                })
                .distinct();
    }

    public static URI url(InetAddress address, int port) {
        String host = address.getHostAddress();
        return URI.create("http://"
                + (address instanceof Inet4Address ? host : "[" + host.replaceFirst("%.*", "") + "]") + ":" + port);
    }

    private static Inet4Address of(byte[] bytes) {
        return (Inet4Address) address(bytes);
    }

    private static InetAddress address(byte[] bytes) {
        try {
            return InetAddress.getByAddress(bytes);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("an address has four or sixteen bytes", e);
        }
    }
}
