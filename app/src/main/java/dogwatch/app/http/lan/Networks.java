package dogwatch.app.http.lan;

import dogwatch.app.http.wire.JoinCode;
import dogwatch.sim.ship.Lists;
import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** This machine's own IPv4 networks. Nothing here sends anything. */
public final class Networks {
    private static final Inet4Address LOOPBACK = of(new byte[] {127, 0, 0, 1});

    /** Every address that this machine has. */
    public static final InetAddress ANY = of(new byte[Integer.BYTES]);

    private Networks() {}

    /** Without loopback, and with the bridges of virtual machines and containers last. */
    static List<InterfaceAddress> own() {
        try {
            List<InterfaceAddress> found = new ArrayList<>();
            for (NetworkInterface card : NetworkInterface.networkInterfaces()
                    .sorted(Comparator.comparing(Networks::virtual))
                    .toList()) {
                if (card.isUp() && !card.isLoopback()) {
                    found.addAll(Lists.without(
                            card.getInterfaceAddresses(), address -> !(address.getAddress() instanceof Inet4Address)));
                }
            }
            return found;
        } catch (SocketException none) {
            return List.of();
        }
    }

    private static boolean virtual(NetworkInterface card) {
        return card.getName().matches("(docker|br-|virbr|vmnet|vboxnet|tun|tap|utun|wg).*");
    }

    /** The addresses at which a socket bound so can be reached. Never empty. */
    public static List<Inet4Address> reachedBy(InetAddress bound) {
        if (!bound.isAnyLocalAddress()) {
            return List.of(bound instanceof Inet4Address only ? only : LOOPBACK);
        }
        List<Inet4Address> all = own().stream()
                .map(address -> (Inet4Address) address.getAddress())
                .toList();
        return all.isEmpty() ? List.of(LOOPBACK) : all;
    }

    /** The addresses that a code can mean, on the networks that this machine is on. Its own loopback is tried first. */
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
                    byte[] meant = code.addressBeside((Inet4Address) own.getAddress());
                    int hostBits = Integer.SIZE - own.getNetworkPrefixLength();
                    boolean inside = new BigInteger(1, meant)
                            .shiftRight(hostBits)
                            .equals(new BigInteger(1, own.getAddress().getAddress()).shiftRight(hostBits));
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
        try {
            return (Inet4Address) InetAddress.getByAddress(bytes);
        } catch (UnknownHostException e) {
            throw new IllegalArgumentException("an IPv4 address has four bytes", e);
        }
    }
}
