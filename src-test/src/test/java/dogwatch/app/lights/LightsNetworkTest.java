package dogwatch.app.lights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dogwatch.app.format.lights.LightsReader;
import dogwatch.cli.Child;
import dogwatch.cli.Run;
import dogwatch.net.Await;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.MulticastSocket;
import java.net.NetworkInterface;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Multicast and a dead network, inside a network namespace that exists only for this test. Nothing leaves it. */
@EnabledOnOs(OS.LINUX)
class LightsNetworkTest {
    private static final List<String> ISOLATED = List.of("unshare", "--user", "--map-root-user", "--net");

    @TempDir
    Path folder;

    /** Sends with no network at all, and then plugs in a cable that has no route. */
    static final class Sender {
        private Sender() {}

        public static void main(String[] args) throws IOException, InterruptedException {
            try (UdpLink unicast = link("address: '10.74.70.2'");
                    UdpLink multicast = link("address: 'multicast'")) {
                unicast.send(258, new byte[1]);
                multicast.send(258, new byte[1]);
                new ProcessBuilder("bash", "-e", "-c", """
                        ip link add name near type veth peer name far
                        ip addr add 10.74.70.1/24 dev near && ip link set near up && ip link set far up
                        until ip link show near | grep -q "state UP"; do sleep 0.02; done
                        """).inheritIO().start().waitFor();
                try (UdpLink misnamed = link("address: 'multicast', interface: 'eth7'");
                        MulticastSocket lamp = new MulticastSocket(5568)) {
                    misnamed.send(258, new byte[1]);
                    lamp.joinGroup(
                            new InetSocketAddress(InetAddress.getAllByName("239.255.1.2")[0], 0),
                            NetworkInterface.getByName("near"));
                    lamp.setSoTimeout(30_000);
                    Await.until("the retry", () -> multicast.send(258, new byte[7]));
                    DatagramPacket heard = new DatagramPacket(new byte[16], 16);
                    lamp.receive(heard);
                    System.out.println(heard.getLength() + " bytes from "
                            + heard.getAddress().getHostAddress());
                }
            }
        }

        private static UdpLink link(String heading) {
            return new UdpLink(
                    LightsReader.read("{" + heading + ", fixtures: {id: 'a', type: 'rgb', channel: 1}}", "test"),
                    fault -> System.out.println(fault.orElse("sent")));
        }
    }

    private Run isolated(List<String> command) throws IOException, InterruptedException {
        return Child.finish(
                new ProcessBuilder(
                        Stream.concat(ISOLATED.stream(), command.stream()).toList()),
                folder);
    }

    @Test
    void aDeadNetworkIsReportedAndMulticastBeginsOnceThereIsOne() throws Exception {
        Run probe = isolated(List.of("ip", "link", "add", "name", "near", "type", "veth", "peer", "name", "far"));
        assumeTrue(probe.exit() == 0, "this system allows no network namespaces: " + probe.err());
        Run run = isolated(Child.java(List.of(), Sender.class).command());
        assertThat(run.out().lines())
                .as(run.err())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("The lights cannot be sent"),
                        line -> assertThat(line).contains("not connected to a network"),
                        line -> assertThat(line).contains("no working interface 'eth7', only near (10.74.70.1)"),
                        line -> assertThat(line).isEqualTo("sent"),
                        line -> assertThat(line).isEqualTo("7 bytes from 10.74.70.1"));
    }
}
