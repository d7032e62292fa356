package dogwatch.app.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dogwatch.sim.contract.Message;
import dogwatch.styles.text.Texts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The JSON of a {@link Message}. A literal one is a plain string, and any other has its {@code key} and {@code args}. For
 * people and their scripts, every message is written as its words.
 */
final class MessageJson extends SimpleModule {
    private static final long serialVersionUID = 1;

    /** The writer attribute that holds the {@link Texts} used to render messages as text. */
    static final String IN_WORDS = "in words";

    MessageJson() {
        addSerializer(Message.class, new JsonSerializer<>() {
            @Override
            public void serialize(Message message, JsonGenerator out, SerializerProvider provider) throws IOException {
                if (provider.getAttribute(IN_WORDS) instanceof Texts texts) {
                    out.writeString(texts.get(message));
                } else if (message.isLiteral()) {
                    out.writeString(message.toString());
                } else {
                    write(message, out);
                }
            }
        });
        addDeserializer(Message.class, new JsonDeserializer<>() {
            @Override
            public Message deserialize(JsonParser in, DeserializationContext context) throws IOException {
                JsonNode node = context.readTree(in);
                return node.isTextual() ? Message.literal(node.textValue()) : read(node, context);
            }
        });
    }

    private static void write(Message message, JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeStringField("key", message.key());
        out.writeArrayFieldStart("args");
        for (Object argument : message.arguments()) {
            if (argument instanceof Message inner) {
                write(inner, out);
            } else {
                out.writeString(argument.toString());
            }
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private static Message read(JsonNode node, DeserializationContext context) throws IOException {
        if (!node.path("key").isTextual() || !node.path("args").isArray()) {
            return context.reportInputMismatch(Message.class, "a message needs a key and a list of args");
        }
        List<Object> arguments = new ArrayList<>();
        for (JsonNode argument : node.path("args")) {
            arguments.add(argument.isValueNode() ? argument.asText() : read(argument, context));
        }
        return new Message(node.path("key").textValue(), arguments);
    }
}
