package dogwatch.app.http.server;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.host.HostingStore;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.SharedMatches;
import dogwatch.app.http.lan.Networks;
import dogwatch.app.http.wire.JoinCode;
import dogwatch.app.http.wire.Replies;
import dogwatch.sim.contract.Lists;
import dogwatch.viewmodels.phones.PhoneSeats;
import io.javalin.Javalin;
import io.javalin.http.HandlerType;
import java.net.Inet4Address;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Serves a running watch over HTTP, and advances the ship's time for as long as it is open. */
public final class ShipServer implements AutoCloseable {
    /** A console or a program that has a token in use. */
    public record Participant(String name, boolean master) {}

    private final HostOptions options;
    private final ShipHost host;
    private final CodesAndTokens codesAndTokens;
    private final ActiveTokens tokens = new ActiveTokens();
    private final PlayerRegister players;
    private final NetworkChoice network;
    private final AccessGate gate;
    private final ConnectedConsoles connectedConsoles;
    private final EventLog events = new EventLog();
    private final SharedMatches matches;
    private final ShipClock shipClock;
    private final List<Runnable> subscriptions;
    private final Javalin server;
    private final int port;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile Inet4Address invitedTo;

    /**
     * Starts the server. {@link BoundPort} binds the port first, so that a busy port is found before a watch begins.
     */
    public ShipServer(HostServices services, BoundPort boundPort, LongSupplier millis) {
        options = boundPort.options();
        port = boundPort.port();
        host = services.host();
        invitedTo = Networks.reachedBy(options.bind()).get(0);
        HostingStore store = services.store();
        codesAndTokens = new CodesAndTokens(store, options.newCodes() || !host.resumedHosting());
        network = new NetworkChoice(store);
        gate = new AccessGate(options, codesAndTokens, millis);
        connectedConsoles = new ConnectedConsoles(services, tokens, new ApiPlayers(store), millis);
        players = new PlayerRegister(connectedConsoles, tokens);
        matches = services.matches();
        matches.advance(0, List.of()).join();
        shipClock = new ShipClock(host, matches, connectedConsoles, millis);
        subscriptions = List.of(
                services.campaigns().watchCampaign(connectedConsoles::showCampaign),
                host.watch(connectedConsoles::show),
                host.follow(events::add).join());
        Router router = new Router(gate, players, routes(services));
        server = Javalin.create(config -> {
                    router.configure(config);
                    config.jetty.addConnector(boundPort::connector);
                })
                .start();
        shipClock.start();
    }

    public ShipServer(HostServices services, BoundPort boundPort) {
        this(services, boundPort, () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
    }

    private List<Route> routes(HostServices services) {
        CallerCommands commands = new CallerCommands(host, services.games(), connectedConsoles, players);
        JoinRoutes joining = new JoinRoutes(gate, codesAndTokens, players);
        List<Route> routes = new ArrayList<>(new ShipRoutes(services, options, commands).all());
        routes.addAll(new TaskRoutes(services, options, players).all());
        routes.addAll(new CampaignRoutes(services, players).all());
        routes.add(Route.get("/api/events", "Every event, as it happens. Last-Event-ID resumes")
                .does(
                        Route.Form.STREAM,
                        request -> events.stream(
                                request, () -> connectedConsoles.ship().state())));
        routes.addAll(joining.all());
        routes.add(Route.get("/api/openapi.json", "This description")
                .withAccess(Route.Access.ANYONE)
                .gives(JsonNode.class, call -> OpenApi.of(routes)));
        routes.addAll(new ConsoleRoutes(services, connectedConsoles, network, this::phoneSeatsFor).all());
        routes.addAll(new PageRoutes(services, options, connectedConsoles, commands, joining).all());
        routes.addAll(new MatchRoutes(matches, connectedConsoles).all());
        return routes;
    }

    public HostOptions options() {
        return options;
    }

    /** Returns the URL at which this machine reaches the server. */
    public URI localAddress() {
        return Networks.url(Networks.fromThisMachine(options.bind()), port);
    }

    /** The IPv4 addresses that it listens on. Loopback is among them only if there is no other. */
    public List<Inet4Address> addresses() {
        return Networks.reachedBy(options.bind());
    }

    public int port() {
        return port;
    }

    /** Returns the role's join code for the network that the other players are most likely on. */
    public String code(Replies.Role role) {
        return code(role, addresses().get(0));
    }

    /**
     * Returns the role's join code for an address. The address only locates the ship, so the code works on any network.
     */
    public String code(Replies.Role role, Inet4Address address) {
        return JoinCode.of(address, port, codesAndTokens.secret(role)).text();
    }

    /** Sets the address that phones are sent to, which is at first the one that they are most likely to reach. */
    public void inviteTo(Inet4Address address) {
        invitedTo = address;
    }

    public PhoneSeats phoneSeats() {
        Inet4Address address = invitedTo;
        return new PhoneSeats(
                Networks.url(address, port).toString(),
                options.guarded() ? code(Replies.Role.CREW, address) : "",
                connectedConsoles.keptSeats().all());
    }

    /** The caller is checked after the code is read, so a console that has just been removed is never sent a new one. */
    private PhoneSeats phoneSeatsFor(Caller caller) {
        PhoneSeats seats = phoneSeats();
        return refused(caller) ? new PhoneSeats(seats.address(), "", seats.kept()) : seats;
    }

    public NetworkChoice network() {
        return network;
    }

    /** Returns one participant for each name, in alphabetical order. */
    public List<Participant> participants() {
        Map<String, Boolean> masters = new TreeMap<>();
        admitted().forEach(caller -> masters.merge(caller.player(), caller.master(), Boolean::logicalOr));
        return masters.entrySet().stream()
                .map(entry -> new Participant(entry.getKey(), entry.getValue()))
                .toList();
    }

    /**
     * Invalidates both codes, and the tokens of everyone but the {@link #participants}. Blocks until that is stored.
     */
    public synchronized void renewCodes() {
        codesAndTokens.renewCodes(admitted());
        events.drop(this::refused);
    }

    /** Revokes the player's tokens permanently, and frees their station and tasks. Blocks until that is stored. */
    public synchronized void remove(String player) {
        codesAndTokens.remove(player, callersNamed(player));
        disconnectRemoved(player);
    }

    /** Does both {@link #remove} and {@link #renewCodes}, with no moment between them. */
    public synchronized void removeAndRenew(String player) {
        codesAndTokens.removeAndRenew(player, callersNamed(player), admitted());
        disconnectRemoved(player);
    }

    private List<Caller> callersNamed(String player) {
        return Lists.without(admitted(), caller -> !caller.player().equals(player));
    }

    private void disconnectRemoved(String player) {
        events.drop(this::refused);
        // One token can be in use under two names, and both are removed.
        Stream.concat(
                        Stream.of(player),
                        tokens.all().stream().filter(this::refused).map(Caller::player))
                .distinct()
                .forEach(connectedConsoles::remove);
    }

    private List<Caller> admitted() {
        return Lists.without(tokens.all(), this::refused);
    }

    private boolean refused(Caller caller) {
        return codesAndTokens.refusal(caller).isPresent();
    }

    /** The routes that the server really has, as "GET /api/ship". Each GET route also answers HEAD. */
    public List<String> servedRoutes() {
        return server.unsafe.internalRouter.allHttpHandlers().stream()
                .map(handler -> handler.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod() && !endpoint.method.equals(HandlerType.HEAD))
                .map(endpoint -> endpoint.method.name() + " " + endpoint.path)
                .toList();
    }

    /** How many scripts are reading the events. */
    public int listeners() {
        return events.listeners();
    }

    /** Catches up with the clock now, and does not wait for the next beat. */
    public void beat() {
        shipClock.beat();
    }

    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            shipClock.close();
            subscriptions.forEach(Runnable::run);
            events.close();
            connectedConsoles.close();
            server.stop();
            matches.stop().exceptionally(failure -> null).join();
            host.save().exceptionally(failure -> null).join();
        }
    }
}
