package dogwatch.app.format.lights;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.FileProblems;
import dogwatch.app.format.Json;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.styles.files.Resources;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a lights file. It forgives what the scenario reader forgives, and reports errors in the same way. */
public final class LightsReader {
    public static final int SACN_PORT = 5568;

    private static final int VERSION = 1;
    private static final int MOST_MEGABYTES = 1;
    private static final int HIGHEST_PORT = 65_535;
    private static final int HIGHEST_PRIORITY = 200;
    private static final int USUAL_PRIORITY = 100;
    private static final int LONGEST_NAME_BYTES = 63;
    private static final Pattern IPV4 = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}");

    private LightsReader() {}

    public static LightsFile open(Path file) {
        return read(TextFiles.read(file, MOST_MEGABYTES), file.toString());
    }

    /** Reads the text, and throws all its errors together. The source is its name in error messages. */
    public static LightsFile read(String text, String source) {
        FileProblems problems = new FileProblems(source);
        LenientJsonNode root = LenientJsonNode.parse(text, problems, "lights");
        int version = root.whole("version", 1, Integer.MAX_VALUE, 1);
        if (version > VERSION) {
            root.required("version").reportError(ErrorText.say("lights.newer_version", version));
            problems.conclude();
        }
        root.withKeys(
                "$schema",
                "version",
                "address",
                "port",
                "interface",
                "universe",
                "priority",
                "name",
                "flashes",
                "fixtures");
        List<Fixture> fixtures = FixtureReader.all(root);
        LenientJsonNode address = root.optional("address").orElseGet(() -> {
            root.reportError(ErrorText.say("lights.no_address"));
            problems.conclude();
            return root;
        });
        Optional<InetAddress> receiver = receiver(address, fixtures);
        int port = root.whole("port", 1, HIGHEST_PORT, SACN_PORT);
        if (receiver.isPresent()) {
            root.optional("interface")
                    .ifPresent(given -> given.reportError(ErrorText.say("lights.interface_for_multicast")));
        } else if (address.isValid() && port != SACN_PORT) {
            root.required("port").reportError(ErrorText.say("lights.multicast_port", SACN_PORT));
        }
        LightsFile file = new LightsFile(
                receiver.orElse(null),
                port,
                root.words("interface", RuleReader.LONGEST_NAME).orElse(null),
                sourceName(root),
                root.whole("priority", 0, HIGHEST_PRIORITY, USUAL_PRIORITY),
                root.flag("flashes", true),
                fixtures);
        problems.conclude();
        return file;
    }

    /** Returns the multicast group that the standard gives a universe. */
    public static InetAddress groupOf(int universe) {
        return address(239, 255, universe >> 8, universe & 0xff);
    }

    /** Returns the JSON Schema of lights files, with the definitions that it shares with scenarios copied in. */
    public static String schema() {
        ObjectNode schema = Json.read(Resources.read(LightsReader.class, "lights.schema.json"), ObjectNode.class);
        JsonNode scenario = Json.read(ScenarioReader.schema(), JsonNode.class);
        Deque<String> wanted = new ArrayDeque<>(schema.findValuesAsText("$ref"));
        while (!wanted.isEmpty()) {
            String pointer = wanted.remove().substring(1);
            if (schema.at(pointer).isMissingNode()) {
                JsonNode definition = scenario.requiredAt(pointer);
                schema.withObjectProperty("$defs").set(pointer.substring(pointer.lastIndexOf('/') + 1), definition);
                wanted.addAll(definition.findValuesAsText("$ref"));
            }
        }
        return schema.toPrettyString();
    }

    /** Returns the receiver's address, or empty for multicast. No name is looked up, since that can take seconds. */
    private static Optional<InetAddress> receiver(LenientJsonNode given, List<Fixture> fixtures) {
        String text = given.text().equalsIgnoreCase("localhost") ? "127.0.0.1" : given.text();
        if (text.equalsIgnoreCase("multicast")) {
            return Optional.empty();
        }
        int[] parts = IPV4.matcher(text).matches()
                ? Stream.of(text.split("\\.")).mapToInt(Integer::parseInt).toArray()
                : new int[0];
        if (parts.length == 0
                || parts[0] == 0
                || parts[0] >= 240
                || IntStream.of(parts).anyMatch(part -> part > 255)) {
            given.reportError(ErrorText.say("lights.bad_address"));
            return Optional.empty();
        }
        InetAddress address = address(parts);
        if (!address.isMulticastAddress()) {
            return Optional.of(address);
        }
        fixtures.stream()
                .map(Fixture::universe)
                .filter(universe -> !groupOf(universe).equals(address))
                .findFirst()
                .ifPresent(universe -> given.reportError(ErrorText.say(
                        "lights.wrong_group", text, universe, groupOf(universe).getHostAddress())));
        return Optional.empty();
    }

    private static InetAddress address(int... parts) {
        try {
            return InetAddress.getByAddress(
                    new byte[] {(byte) parts[0], (byte) parts[1], (byte) parts[2], (byte) parts[3]});
        } catch (UnknownHostException e) {
            throw new IllegalStateException("four bytes are always an address", e);
        }
    }

    private static String sourceName(LenientJsonNode root) {
        String name = root.words("name", LONGEST_NAME_BYTES).orElse("Dogwatch");
        if (name.getBytes(StandardCharsets.UTF_8).length > LONGEST_NAME_BYTES) {
            root.required("name").reportError(ErrorText.say("lights.long_name", LONGEST_NAME_BYTES));
        }
        return name;
    }
}
