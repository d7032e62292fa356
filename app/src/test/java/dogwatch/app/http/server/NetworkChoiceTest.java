package dogwatch.app.http.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dogwatch.app.host.HostingStore;
import dogwatch.app.host.Session;
import dogwatch.app.http.lan.Network;
import dogwatch.sim.engine.GameRegistry;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkChoiceTest {
    private static Network network(String address, Network.Kind kind) throws UnknownHostException {
        return new Network("adapter", (Inet4Address) InetAddress.getByName(address), 24, kind);
    }

    @Test
    void theHostsChoiceBeatsTheConsolesNetworkWhichBeatsTheLikeliest() throws UnknownHostException {
        Network wifi = network("192.168.1.20", Network.Kind.WIFI);
        Network cable = network("10.0.0.5", Network.Kind.LOCAL);
        Network vpn = network("10.8.0.6", Network.Kind.VPN);
        List<Network> all = List.of(wifi, cable, vpn);
        try (Session session = Session.throwaway(new GameRegistry(List.of()))) {
            HostingStore store = Guice.createInjector(session).getInstance(HostingStore.class);
            NetworkChoice choice = new NetworkChoice(store);
            choice.consoleArrivedAt("127.0.0.1");
            assertThat(choice.among(all)).contains(wifi);
            choice.consoleArrivedAt("10.0.0.5");
            assertThat(choice.among(all)).contains(cable);
            choice.choose(vpn).join();
            assertThat(choice.among(all)).contains(vpn);
            assertThat(choice.among(List.of(wifi))).as("with the VPN off").contains(wifi);

            assertThat(new NetworkChoice(store).among(all)).as("when resumed").contains(vpn);
            store.key(true).join();
            assertThat(new NetworkChoice(store).among(all))
                    .as("in a new hosting")
                    .contains(wifi);
        }
    }
}
