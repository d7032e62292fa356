package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.inject.Guice;
import dogwatch.Slow;
import dogwatch.app.Main;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.cli.Child;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Two machines on one wire, as network namespaces that exist only for this test. Nothing leaves them. */
@EnabledOnOs(OS.LINUX)
@Slow
class DiscoveryTest {
    private static final List<String> ISOLATED =
            List.of("unshare", "--user", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc");

    /** Its arguments are a folder and then the command that runs Dogwatch. The end of its first process ends them all. The host also has an interface that is shaped like a VPN's, which its code must not point to. */
    private static final String SCRIPT = """
            folder=$1; shift
            ip link set lo up
            unshare --net tail -f /dev/null & other=$!
            until [ "$(readlink /proc/$other/ns/net)" != "$(readlink /proc/self/ns/net)" ]; do sleep 0.05; done
            there() { nsenter --target $other --net "$@"; }
            ip link add name near type veth peer name far netns $other
            ip addr add 10.74.70.1/24 dev near && ip link set near up
            there ip addr add 10.74.70.2/24 dev far && there ip link set far up && there ip link set lo up
            ip link add name office type veth peer name office-end
            ip addr add 10.99.1.2/32 dev office && ip link set office up && ip link set office-end up
            until ip link show office | grep -q "state UP"; do sleep 0.05; done
            until ip link show near | grep -q "state UP" && there ip link show far | grep -q "state UP"; do sleep 0.05; done

            "$@" host --bind 0.0.0.0 --scenario dark-water --data-dir "$folder/data" >"$folder/host.txt" & host=$!
            there "$@" ships --first --seconds 60
            until grep -q 'master code' "$folder/host.txt"; do kill -0 $host; sleep 0.05; done
            code=$(sed -n 's/^join code //p' "$folder/host.txt")
            ask() { there curl -s --noproxy '*' -o /dev/null -w '%{http_code}\\n' "$@"; }
            echo "no token $(ask http://10.74.70.1:7470/api/ship)"
            echo "foreign host $(ask -H 'Host: foreign.example' http://10.74.70.1:7470/api/join -d "{\\"code\\": \\"$code\\"}")"
            echo "over IPv6 $(curl -s --noproxy '*' -o /dev/null -w '%{http_code}' 'http://[::1]:7470/api/ship')"
            there "${@:1:$#-1}" 'dogwatch.net.DiscoveryTest$Joiner' "$code"
            """;

    @TempDir
    Path folder;

    /** Joins by a code alone, and says where that led. */
    static final class Joiner {
        private Joiner() {}

        public static void main(String[] args) {
            try (Session session = Session.throwaway(Registered.GAMES);
                    RemoteShipConnection berth = RemoteShipConnection.join(
                            JoinTarget.of(args[0], ""),
                            "Ana",
                            Registered.GAMES,
                            Guice.createInjector(session).getInstance(ResultOutbox.class))) {
                System.out.println("joined " + berth.address());
            }
        }
    }

    private Run isolated(List<String> command) throws IOException, InterruptedException {
        return Child.finish(
                new ProcessBuilder(
                        Stream.concat(ISOLATED.stream(), command.stream()).toList()),
                folder);
    }

    @Test
    void aShipIsFoundFromAnotherMachineAndItsCodeAloneLeadsThere() throws Exception {
        Run probe = isolated(List.of("ip", "link", "add", "name", "near", "type", "veth", "peer", "name", "far"));
        assumeTrue(probe.exit() == 0, "this system allows no network namespaces: " + probe.err());

        List<String> command = new ArrayList<>(List.of("bash", "-e", "-c", SCRIPT, "discovery", folder.toString()));
        command.addAll(Child.java(List.of(), Main.class).command());
        Run run = isolated(command);

        assertThat(run.out().lines())
                .as(run.err())
                .containsExactly(
                        "http://10.74.70.1:7470  Dark Water",
                        "no token 401",
                        "foreign host 403",
                        "over IPv6 000",
                        "joined http://10.74.70.1:7470");
    }
}
