package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dogwatch.app.http.wire.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OpenApiTest {
    private final Hosted hosted = new Hosted(Hosted.OPEN);
    private final JsonNode description = hosted.api.get("/api/openapi.json").json();

    @AfterEach
    void close() {
        hosted.close();
    }

    private List<?> faults(JsonNode schema, String json) {
        ObjectNode whole = schema.<ObjectNode>deepCopy().set("components", description.get("components"));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(whole.toString())
                .validate(json, InputFormat.JSON);
    }

    private void check(String path, String id, String body) {
        JsonNode operation = description.get("paths").get(path).get(body == null ? "get" : "post");
        String real = path.replaceAll("\\{\\w+}", id);
        Api.Reply reply = body == null ? hosted.api.get(real) : hosted.api.post(real, body);
        JsonNode schema = operation.at("/responses/" + reply.status() + "/content/application~1json/schema");
        assertThat(faults(schema, reply.json().toString())).as(path).isEmpty();
        assertThat(faults(schema, "[{}]"))
                .as("the schema of %s says something", path)
                .isNotEmpty();
        if (body != null) {
            assertThat(faults(operation.at("/requestBody/content/application~1json/schema"), body.replace('\'', '"')))
                    .isEmpty();
        }
    }

    @Test
    void itListsJustTheRoutesThatAreServedAndTheManualNamesEachPublicOne() throws IOException {
        List<String> listed = description
                .get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .toList();
        assertThat(listed).containsExactlyInAnyOrderElementsOf(hosted.server.servedRoutes());
        assertThat(Files.readString(CurlExamplesTest.PAGE))
                .contains(listed.stream()
                        .map(route -> route.substring(route.indexOf('/')))
                        .filter(path -> !path.startsWith("/api/console"))
                        .toList())
                .contains(Commands.RECORDS.stream()
                        .map(command -> "`" + Commands.name(command) + "`")
                        .toList());
    }

    @Test
    void realRequestsAndAnswersFitIt() {
        check("/api/minigames", "", null);
        check("/api/minigames/{type}", "wire_reroute", null);
        check("/api/join", "", "{'name': 'Ana'}");
        check(
                "/api/commands",
                "",
                "{'command': 'start_incident', 'type': 'fire', 'severity': 'minor', 'warned': false}");
        check("/api/tasks", "", "{'id': 'valve'}");
        check("/api/tasks/{id}/claim", "valve", "{}");
        check("/api/tasks/{id}/complete", "valve", "{'outcome': 'failure'}");
        check("/api/tasks/{id}/start-minigame", "bus-a", "{}");
        check("/api/tasks/{id}/complete-minigame", "bus-a", "{'outcome': 'success', 'time_taken': 3}");
        check("/api/tasks/{id}", "incident~1:put_out", null);
        check("/api/tasks", "", null);
        check("/api/results", "", null);
        check("/api/watch", "", "{'scenario': 'dark-water'}");
        check("/api/ship", "", null);
    }
}
