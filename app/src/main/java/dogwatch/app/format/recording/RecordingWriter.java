package dogwatch.app.format.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dogwatch.app.format.Json;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import java.util.List;
import java.util.Map;

/** Writes a recording as JSON Lines: a header, a line for each move and checkpoint, and the result. */
public final class RecordingWriter {
    static final String FORMAT = "dogwatch-recording";
    static final int VERSION = 2;
    public static final String CHECKSUM = "checksum";

    /** The first line of a recording. */
    record Header<O>(String format, int version, String minigameType, Setup<O> setup) {}

    private RecordingWriter() {}

    /** Returns the whole text of a finished recording. */
    public static String write(Game<?, ?, ?> game, Recording<?, ?> recording) {
        Ending ending = requireNonNull(recording.ending(), "the match is not over");
        String body = header(recording.setup()) + entries(game, recording, 0);
        return body
                + sealed(
                        Json.write(ending),
                        body.lines().map(RecordingWriter::parse).toList());
    }

    public static String header(Setup<?> setup) {
        return sealed(
                Json.writeInWords(new Header<>(FORMAT, VERSION, setup.context().minigameType(), setup)), List.of());
    }

    /** Returns the lines for the entries from an index onwards, for appending to an open attempt's journal. */
    public static String entries(Game<?, ?, ?> game, Recording<?, ?> recording, int from) {
        ObjectWriter actions = Json.MAPPER.writerFor(game.actionType());
        StringBuilder lines = new StringBuilder();
        for (Recording.Entry<?> entry :
                recording.entries().subList(from, recording.entries().size())) {
            if (entry instanceof Recording.Move<?> move) {
                ObjectNode line = Json.MAPPER
                        .createObjectNode()
                        .put("tick", move.tick())
                        .put("seat", move.seat().index());
                lines.append(line.putRawValue("action", new RawValue(Json.write(actions, move.action()))));
            } else {
                lines.append(Json.write(entry));
            }
            lines.append('\n');
        }
        return lines.toString();
    }

    private static String sealed(String line, List<ObjectNode> earlier) {
        ObjectNode content = parse(line);
        return content.put(CHECKSUM, checksum(earlier, content)) + "\n";
    }

    /** Returns the checksum of a line and all earlier ones. Spacing, key order and line endings do not affect it. */
    public static String checksum(List<ObjectNode> earlier, ObjectNode line) {
        Digest digest = new Digest();
        earlier.forEach(node -> add(node, digest));
        add(line.deepCopy().without(CHECKSUM), digest);
        return digest.hex();
    }

    private static void add(JsonNode node, Digest digest) {
        digest.add(node.size());
        if (node.isObject()) {
            node.propertyStream()
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(field -> add(field.getValue(), digest.add(field.getKey())));
        } else if (node.isArray()) {
            node.forEach(element -> add(element, digest));
        } else if (node.isNumber()) {
            // Hash the bits, because JDKs differ in how they print a double.
            digest.add(node.doubleValue()).add(node.longValue());
        } else {
            digest.add(node.asText());
        }
    }

    private static ObjectNode parse(String line) {
        return Json.read(line, ObjectNode.class);
    }
}
