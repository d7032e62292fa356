package dogwatch.app.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dogwatch.sim.scenario.Phrasebook;
import dogwatch.stations.words.Words;
import java.io.IOException;

/** A phrasebook belongs to the installation, so a stored ship holds only a mark where it goes. */
final class PhrasebookModule extends SimpleModule {
    private static final long serialVersionUID = 1;

    PhrasebookModule() {
        addSerializer(Phrasebook.class, new JsonSerializer<>() {
            @Override
            public void serialize(Phrasebook book, JsonGenerator out, SerializerProvider provider) throws IOException {
                out.writeString("installed");
            }
        });
        addDeserializer(Phrasebook.class, new JsonDeserializer<>() {
            @Override
            public Phrasebook deserialize(JsonParser in, DeserializationContext context) {
                return Words.BOOK;
            }
        });
    }
}
