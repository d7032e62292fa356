package dogwatch.app.http.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.app.host.HostEvent;
import dogwatch.app.http.wire.ApiError;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.SpoilerFilter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The ship's events for scripts, with enough of them remembered that a stream can be resumed. */
final class EventLog {
    static final int REMEMBERED = 5000;

    private static final String BEAT = ": still here\n\n";

    private final Deque<HostEvent> recent = new ArrayDeque<>();
    private final EventStreams<HostEvent> eventStreams = new EventStreams<>();

    synchronized void add(HostEvent event) {
        recent.addLast(event);
        if (recent.size() > REMEMBERED) {
            recent.removeFirst();
        }
        eventStreams.offer(event);
    }

    /** Streams events to a client, and blocks until it has gone. A line for one station goes to its holder alone. */
    void stream(ApiRequest request, Supplier<ShipState> ship) {
        Caller caller = request.caller();
        Predicate<HostEvent> heard = event -> caller.master()
                || !(event instanceof HostEvent.Logged logged)
                || SpoilerFilter.heardAt(
                        caller.seatOn(ship.get()), logged.entry().event());
        String last = request.http().header("Last-Event-ID");
        if (last != null && !last.strip().matches("\\d{1,18}")) {
            throw ApiError.bad("Last-Event-ID must be the id of an event.");
        }
        EventStream<HostEvent> eventStream;
        List<HostEvent> known;
        synchronized (this) {
            eventStream = eventStreams.add(request);
            known = List.copyOf(recent);
        }
        eventStreams.run(
                eventStream,
                () -> last == null ? BEAT : BEAT + since(Long.parseLong(last.strip()), known, heard),
                batch -> batch.isEmpty()
                        ? BEAT
                        : text(batch.stream().filter(heard).toList()));
    }

    /** Returns the events after an id, or all remembered events for 0. If some were missed, a gap event comes first. */
    private static String since(long last, List<HostEvent> known, Predicate<HostEvent> heard) {
        boolean unbroken = last == 0 || known.stream().anyMatch(event -> event.id() == last || event.id() == last + 1);
        String gap =
                "event: gap\ndata: {\"detail\":\"Events have been missed. Read /api/ship and /api/tasks again.\"}\n\n";
        return (unbroken ? "" : gap) + text(Lists.without(known, event -> event.id() <= last || !heard.test(event)));
    }

    private static String text(List<HostEvent> events) {
        return events.stream().map(EventLog::text).collect(Collectors.joining());
    }

    private static String text(HostEvent event) {
        ObjectNode data = data(event);
        return "id: " + event.id() + "\nevent: " + data.get("kind").asText() + "\ndata: " + data + "\n\n";
    }

    private static ObjectNode data(HostEvent event) {
        if (event instanceof HostEvent.Logged logged) {
            return Json.treeInWords(logged.entry().event(), ShipEvent.class)
                    .put("at", logged.entry().at());
        }
        return Json.treeOf(event, HostEvent.class).put("at", 0).without("id");
    }

    /** Closes the streams of the matching callers. */
    void drop(Predicate<Caller> whose) {
        eventStreams.drop(whose);
    }

    int listeners() {
        return eventStreams.size();
    }

    void close() {
        eventStreams.drop(anyone -> true);
    }
}
