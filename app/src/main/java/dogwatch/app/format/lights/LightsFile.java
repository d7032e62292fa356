package dogwatch.app.format.lights;

import dogwatch.app.format.ErrorText;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a lights file says.
 *
 * @param receiver the one address to send to, or null for multicast
 * @param networkCard the name or address of the interface for multicast, or null for the machine's first network
 * @param flashes false if lamps must never flash or flicker
 */
public record LightsFile(
        @Nullable InetAddress receiver,
        int port,
        @Nullable String networkCard,
        String sourceName,
        int priority,
        boolean flashes,
        List<Fixture> fixtures) {
    public static final int CHANNELS = 512;

    public LightsFile {
        fixtures = List.copyOf(fixtures);
    }

    /** Returns the universes that have a fixture, in rising order. */
    public List<Integer> universes() {
        return fixtures.stream().map(Fixture::universe).distinct().sorted().toList();
    }

    /** Says what is sent and where, as in "2 fixtures on universe 1, to 127.0.0.1:5568 at priority 100". */
    public String summary() {
        return ErrorText.say(
                "lights.summary",
                fixtures.size(),
                universes().size(),
                universes().stream().map(String::valueOf).collect(Collectors.joining(", ")),
                receiver == null
                        ? ErrorText.say("lights.by_multicast")
                        : ErrorText.say("lights.to", receiver.getHostAddress(), port),
                priority);
    }
}
