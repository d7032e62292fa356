package dogwatch.app.http.lan;

import java.net.Inet4Address;
import java.util.regex.Pattern;

/**
 * One IPv4 network that this machine is on.
 *
 * @param label what the operating system calls its adapter
 * @param address this machine's own address there
 */
public record Network(String label, Inet4Address address, int prefixLength, Kind kind) {
    /** The kinds of network, ordered from most to least likely to have the other players on it. */
    public enum Kind {
        WIFI,
        /** A cable, or Wi-Fi on a system that does not tell the two apart. */
        LOCAL,
        /** A link with no router to assign addresses, as when two laptops share a cable. */
        DIRECT,
        /** A network that leads to virtual machines or containers. */
        VIRTUAL,
        VPN
    }

    /**
     * What Java reports of an adapter.
     *
     * @param name such as wlan0. On Windows, Java makes it up from the adapter's type, and most VPNs pass for Ethernet
     * @param description the driver's own name on Windows, and the same as the name elsewhere
     */
    public record Adapter(String name, String description, boolean pointToPoint, boolean hasHardwareAddress) {}

    /** The longest prefix of a shared network. A longer one leaves room for at most one other machine. */
    private static final int LONGEST_SHARED_PREFIX = 29;

    private static final Pattern VPN_NAME = Pattern.compile("(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|tailscale).*");
    private static final Pattern VPN_DESCRIPTION = Pattern.compile(
            "(?i)vpn|tunnel|\\btap\\b|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet|juniper");
    private static final Pattern VIRTUAL_NAME = Pattern.compile(
            "(docker|podman|br-|virbr|lx[cd]br|incusbr|cni|veth|vmnet|vmenet|vboxnet|vnic|bridge\\d{3}).*");
    private static final Pattern VIRTUAL_DESCRIPTION = Pattern.compile("(?i)virtual|vmware|host-only|loopback");
    private static final Pattern WIFI_NAME = Pattern.compile("(wl|wireless).*");
    private static final Pattern WIFI_DESCRIPTION = Pattern.compile("(?i)wi-?fi|wireless|wlan|802\\.11");

    public static Network of(Adapter adapter, Inet4Address address, int prefixLength) {
        return new Network(adapter.description(), address, prefixLength, kindOf(adapter, address, prefixLength));
    }

    private static Kind kindOf(Adapter adapter, Inet4Address address, int prefixLength) {
        // A tunnel can have any name, so its properties are checked first.
        if (adapter.pointToPoint()
                || !adapter.hasHardwareAddress()
                || prefixLength > LONGEST_SHARED_PREFIX
                || matches(adapter, VPN_NAME, VPN_DESCRIPTION)) {
            return Kind.VPN;
        } else if (matches(adapter, VIRTUAL_NAME, VIRTUAL_DESCRIPTION)) {
            return Kind.VIRTUAL;
        } else if (address.isLinkLocalAddress()) {
            return Kind.DIRECT;
        }
        return matches(adapter, WIFI_NAME, WIFI_DESCRIPTION) ? Kind.WIFI : Kind.LOCAL;
    }

    private static boolean matches(Adapter adapter, Pattern name, Pattern description) {
        return name.matcher(adapter.name()).matches()
                || description.matcher(adapter.description()).find();
    }
}
