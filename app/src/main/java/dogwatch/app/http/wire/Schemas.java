package dogwatch.app.http.wire;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.ship.model.commands.HostCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import org.apache.commons.lang3.ClassUtils;

/** Derives JSON Schemas from the records that go over the wire, so that a description cannot drift from them. */
public final class Schemas {
    private final ObjectNode named = Json.object();

    /** Every record that has been referred to, by name. */
    public ObjectNode named() {
        return named;
    }

    public ObjectNode of(Type declared) {
        if (declared instanceof ParameterizedType list) {
            return listOf(of(list.getActualTypeArguments()[0]));
        }
        Class<?> type = ClassUtils.primitiveToWrapper((Class<?>) declared);
        ObjectNode schema = Json.object();
        if (type.isEnum()) {
            BodyReader.constants(type).forEach(schema.put("type", "string").putArray("enum")::add);
        } else if ((type.isRecord() && type != Message.class) || (type.isSealed() && type != ShipCommand.class)) {
            schema.put("$ref", "#/components/schemas/" + define(type));
        } else if (type == ShipCommand.class) {
            ArrayNode variants = schema.putArray("oneOf");
            Commands.RECORDS.forEach(
                    command -> variants.add(tagged(fields(command), Commands.TAG, Commands.name(command))));
            Keys.all(HostCommand.class).forEach(name -> variants.add(tagged(emptyObject(), Commands.TAG, name)));
        } else if (type == Boolean.class) {
            schema.put("type", "boolean");
        } else if (Number.class.isAssignableFrom(type)) {
            schema.put("type", type == Double.class ? "number" : "integer");
        } else if (type != JsonNode.class) {
            schema.put("type", "string");
        }
        return schema;
    }

    public static ObjectNode listOf(JsonNode items) {
        return Json.object().put("type", "array").set("items", items);
    }

    private String define(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        boolean onlyAHolder = outer == null || outer.getPackageName().equals(Schemas.class.getPackageName());
        String name = onlyAHolder ? type.getSimpleName() : requireNonNull(outer).getSimpleName() + type.getSimpleName();
        if (!named.has(name)) {
            // Reserve the name first, because a type may refer to itself.
            named.putObject(name);
            named.set(name, type.isRecord() ? fields(type) : variants(type));
        }
        return name;
    }

    private ObjectNode variants(Class<?> sealed) {
        ObjectNode schema = Json.object();
        ArrayNode variants = schema.putArray("oneOf");
        Commands.recordsOf(sealed)
                .forEach(variant -> variants.add(tagged(fields(variant), Json.tagKey(sealed), Json.tagOf(variant))));
        return schema;
    }

    private ObjectNode fields(Class<?> type) {
        ObjectNode schema = emptyObject();
        for (RecordComponent component : type.getRecordComponents()) {
            String name = Json.fieldName(component);
            ObjectNode field = of(component.getGenericType());
            if (BodyReader.optional(component)) {
                schema.withObjectProperty("properties")
                        .putObject(name)
                        .putArray("anyOf")
                        .add(field)
                        .addObject()
                        .put("type", "null");
            } else {
                schema.withObjectProperty("properties").set(name, field);
                schema.withArrayProperty("required").add(name);
            }
        }
        return schema;
    }

    private static ObjectNode emptyObject() {
        return Json.object().put("type", "object");
    }

    private static ObjectNode tagged(ObjectNode schema, String key, String tag) {
        schema.withObjectProperty("properties").putObject(key).put("const", tag);
        schema.withArrayProperty("required").add(key);
        return schema;
    }
}
