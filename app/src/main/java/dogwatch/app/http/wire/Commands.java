package dogwatch.app.http.wire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.model.commands.HostCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import java.util.List;
import java.util.stream.Stream;

/** The JSON of the ship's commands: each record's own fields, and its name under "command". */
public final class Commands {
    public static final String TAG = "command";

    public static final List<Class<?>> RECORDS = recordsOf(RuleCommand.class).toList();

    private static final List<String> NAMES = Stream.concat(
                    RECORDS.stream().map(Commands::name), Keys.all(HostCommand.class).stream())
            .toList();

    private Commands() {}

    public static String name(Class<?> command) {
        return Json.tagOf(command);
    }

    public static JsonNode write(ShipCommand command) {
        if (command instanceof HostCommand simple) {
            return Json.object().put(TAG, Keys.of(simple));
        }

        return Json.object().put(TAG, name(command.getClass())).setAll((ObjectNode) Json.treeOf(command));
    }

    public static ShipCommand read(JsonNode body) {
        if (!body.path(TAG).isTextual()) {
            throw ApiError.bad("'" + TAG + "' must be the name of a command, such as \"set_power\".");
        }
        String typed = body.get(TAG).textValue();
        String name = NameMatcher.match(typed, NAMES)
                .orElseThrow(() -> ApiError.bad("The body has an " + NameMatcher.unknown(TAG, typed, NAMES)));
        int index = NAMES.indexOf(name);
        return index < RECORDS.size()
                ? (ShipCommand) BodyReader.read(body.<ObjectNode>deepCopy().without(TAG), RECORDS.get(index))
                : Keys.parse(HostCommand.class, name).orElseThrow();
    }

    /** Returns the records that a sealed type can be, through any sealed types below it. */
    static Stream<Class<?>> recordsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(Commands::recordsOf)
                : Stream.of(type);
    }
}
