package dogwatch.app.http.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Injector;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.HostKey;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.lan.Networks;
import dogwatch.app.http.wire.JoinCode;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import io.javalin.Javalin;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;

/** A watch that is under way, offered over HTTP. It keeps the ship's time for as long as it is open. */
public final class ShipServer implements AutoCloseable {
    private final HostOptions options;
    private final ShipHost host;
    private final Tokens tokens;
    private final Gate gate;
    private final Muster muster;
    private final EventLog events = new EventLog();
    private final Pacer pacer;
    private final List<Runnable> subscriptions;
    private final Javalin server;
    private final int port;
    private final AtomicBoolean closed = new AtomicBoolean();

    /** The port is taken first, by {@link Listening}, so that a busy one is found before any watch is begun. */
    public ShipServer(Injector session, Listening listening, LongSupplier millis) {
        options = listening.options();
        port = listening.port();
        host = session.getInstance(ShipHost.class);
        tokens = new Tokens(
                session.getInstance(HostKey.class).get(options.newCodes()).join());
        gate = new Gate(options, tokens, millis);
        muster = new Muster(
                host, session.getInstance(Attempts.class), millis, host.view().join());
        pacer = new Pacer(host, muster, millis);
        subscriptions =
                List.of(host.watch(muster::show), host.follow(events::add).join());
        Router router = new Router(gate, routes(session));
        server = Javalin.create(config -> {
                    router.configure(config);
                    config.jetty.addConnector(listening::connector);
                })
                .start();
        pacer.start();
    }

    public ShipServer(Injector session, Listening listening) {
        this(session, listening, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
    }

    private List<Route> routes(Injector session) {
        List<Route> routes = new ArrayList<>(new ShipRoutes(session, options).all());
        routes.addAll(new TaskRoutes(session, options).all());
        routes.add(Route.get("/api/events", "Every event, as it happens. Last-Event-ID resumes")
                .does(Route.Form.STREAM, events::stream));
        routes.add(Route.post("/api/join", "Trades a join code for a token")
                .withAccess(Route.Access.ANYONE)
                .withTakes(Requests.Join.class)
                .gives(Replies.Pass.class, this::join));
        routes.add(Route.get("/api/openapi.json", "This description")
                .withAccess(Route.Access.ANYONE)
                .gives(JsonNode.class, call -> OpenApi.of(routes)));
        routes.addAll(new ConsoleRoutes(session, muster).all());
        return routes;
    }

    private Replies.Pass join(Call call) {
        Requests.Join body = call.body(Requests.Join.class);
        String typed = body.name();
        if (body.version() != null) {
            Router.checkVersion(body.version());
        }
        Caller caller = new Caller(
                UUID.randomUUID().toString(),
                typed == null ? null : Gate.cleanName(typed),
                gate.roleFor(body.code(), call.http().ip()));
        muster.refuseIfTaken(caller.actingAs(null), caller.id());
        return new Replies.Pass(tokens.issue(caller), caller.role(), caller.actingAs(null), tokens.shipId());
    }

    public HostOptions options() {
        return options;
    }

    /** Where this machine reaches it. */
    public URI localAddress() {
        return Networks.url(
                options.bind().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : options.bind(), port);
    }

    /** The IPv4 addresses that it listens on. Loopback is among them only if there is no other. */
    public List<Inet4Address> addresses() {
        return Networks.reachedBy(options.bind());
    }

    public int port() {
        return port;
    }

    public String code(Replies.Role role) {
        return JoinCode.of(addresses().get(0), port, tokens.secret(role)).text();
    }

    /** The routes that the server really has, as "GET /api/ship". */
    public List<String> servedRoutes() {
        return server.unsafe.internalRouter.allHttpHandlers().stream()
                .map(handler -> handler.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod())
                .map(endpoint -> endpoint.method.name() + " " + endpoint.path)
                .toList();
    }

    /** How many scripts are reading the events. */
    public int listeners() {
        return events.listeners();
    }

    /** Catches up with the clock now, and does not wait for the next beat. */
    public void beat() {
        pacer.beat();
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            pacer.close();
            subscriptions.forEach(Runnable::run);
            events.close();
            muster.close();
            server.stop();
            host.save().exceptionally(failure -> null).join();
        }
    }
}
