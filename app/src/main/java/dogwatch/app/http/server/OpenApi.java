package dogwatch.app.http.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.Schemas;
import dogwatch.sim.contract.Keys;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The OpenAPI description of a list of routes. */
final class OpenApi {
    private static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");
    private static final String JSON = "application/json";

    private final Schemas schemas = new Schemas();

    private OpenApi() {}

    static JsonNode of(List<Route> routes) {
        return new OpenApi().describe(routes);
    }

    private JsonNode describe(List<Route> routes) {
        ObjectNode document = Json.object().put("openapi", "3.1.0");
        document.putObject("info")
                .put("title", "Dogwatch")
                .put("version", "1")
                .put("description", "A host on loopback needs no token. One that is open to the LAN does.");
        for (Route route : routes) {
            document.withObjectProperty("paths")
                    .withObjectProperty(route.path())
                    .set(route.method().name().toLowerCase(Locale.ROOT), operation(route));
        }
        ObjectNode components = document.putObject("components");
        components
                .putObject("securitySchemes")
                .putObject("token")
                .put("type", "http")
                .put("scheme", "bearer");
        components.set("schemas", schemas.named());
        return document;
    }

    private ObjectNode operation(Route route) {
        ObjectNode operation = Json.object().put("summary", route.summary());
        operation.putArray("tags").add(Keys.of(route.access()));
        if (route.access() != Route.Access.ANYONE) {
            operation.putArray("security").add(Json.object()).addObject().putArray("token");
        }
        PATH_PARAMETER
                .matcher(route.path())
                .results()
                .forEach(found -> parameter(operation, found.group(1), "path").put("required", true));
        route.queries().forEach(name -> parameter(operation, name, "query"));
        Class<?> takes = route.takes();
        if (takes != null) {
            content(operation.putObject("requestBody"), JSON, schemas.of(takes));
        }
        ObjectNode responses = operation.putObject("responses");
        success(responses.putObject(Integer.toString(status(route.answer().form()))), route);
        content(
                responses
                        .putObject("4XX")
                        .put("description", "400, 401, 403, 404, 409, 413 or 429. Nothing has changed."),
                JSON,
                schemas.of(ApiError.Body.class));
        return operation;
    }

    static int status(Route.Form form) {
        return (switch (form) {
                    case ONE, LIST, STREAM, FILE -> HttpStatus.OK;
                    case CREATED -> HttpStatus.CREATED;
                    case NOTHING -> HttpStatus.NO_CONTENT;
                })
                .getCode();
    }

    private void success(ObjectNode response, Route route) {
        response.put("description", "Done.");
        // Console routes get no schema, because they send the ship's own records, which change between releases.
        JsonNode schema = route.access() == Route.Access.CONSOLE
                        || route.access() == Route.Access.PAGE
                        || route.answer().type() == Void.class
                ? Json.object()
                : schemas.of(route.answer().type());
        switch (route.answer().form()) {
            case ONE, CREATED -> content(response, JSON, schema);
            case LIST -> content(response, JSON, Schemas.listOf(schema));
            case STREAM -> content(response, "text/event-stream", schemas.of(String.class));
            case FILE, NOTHING -> {}
        }
    }

    private ObjectNode parameter(ObjectNode operation, String name, String place) {
        return operation
                .withArrayProperty("parameters")
                .addObject()
                .put("name", name)
                .put("in", place)
                .set("schema", schemas.of(String.class));
    }

    private static void content(ObjectNode owner, String mediaType, JsonNode schema) {
        owner.putObject("content").putObject(mediaType).set("schema", schema);
    }
}
