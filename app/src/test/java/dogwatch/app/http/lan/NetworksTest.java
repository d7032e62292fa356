package dogwatch.app.http.lan;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworksTest {
    private static Network network(
            String name, String description, boolean pointToPoint, boolean hardware, String address, int prefix)
            throws UnknownHostException {
        return Network.of(
                new Network.Adapter(name, description, pointToPoint, hardware),
                (Inet4Address) InetAddress.getByName(address),
                prefix);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            office,         office,                                true,  false, 10.8.0.6,      24, VPN
            nordlynx,       nordlynx,                              false, false, 10.5.0.2,      16, VPN
            corp,           corp,                                  false, true,  10.1.2.3,      32, VPN
            zt5u4y,         zt5u4y,                                false, true,  10.147.17.3,   24, VPN
            eth3,           TAP-Windows Adapter V9,                false, true,  10.8.0.6,      24, VPN
            ethernet_32770, Cisco AnyConnect Virtual Miniport,     false, true,  10.20.0.9,     20, VPN
            eth5,           Hyper-V Virtual Ethernet Adapter,      false, true,  172.21.0.1,    20, VIRTUAL
            eth1,           VirtualBox Host-Only Ethernet Adapter, false, true,  192.168.56.1,  24, VIRTUAL
            bridge100,      bridge100,                             false, true,  192.168.64.1,  24, VIRTUAL
            docker0,        docker0,                               false, true,  172.17.0.1,    16, VIRTUAL
            en5,            en5,                                   false, true,  169.254.7.9,   16, DIRECT
            eth0,           Realtek PCIe GbE Family Controller,    false, true,  10.0.0.5,      24, LOCAL
            en0,            en0,                                   false, true,  172.20.10.2,   28, LOCAL
            wireless_32768, Intel(R) Wi-Fi 6 AX201 160MHz,         false, true,  100.70.1.8,    16, WIFI
            """)
    void theHomeWifiComesBeforeEveryOtherAdapter(
            String name,
            String description,
            boolean pointToPoint,
            boolean hardware,
            String address,
            int prefix,
            Network.Kind kind)
            throws UnknownHostException {
        Network other = network(name, description, pointToPoint, hardware, address, prefix);
        Network wifi = network("wlp3s0", "wlp3s0", false, true, "192.168.1.20", 24);
        assertThat(other.kind()).isEqualTo(kind);
        assertThat(Networks.inOrderOfPreference(List.of(other, wifi))).containsExactly(wifi, other);
    }
}
