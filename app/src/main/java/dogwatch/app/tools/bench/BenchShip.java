package dogwatch.app.tools.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.server.BoundPort;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.server.HostServices;
import dogwatch.app.http.server.ShipServer;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Scenario;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A busy hosted ship with a real database, and consoles that have joined it over loopback. */
record BenchShip(
        TempDataFolder folder, Session session, ShipHost host, ShipServer server, List<RemoteShipConnection> consoles)
        implements AutoCloseable {
    private static final String SCENARIO = "the-gauntlet";

    /** Half way through the watch, so that saves are of a usual size. */
    private static final long HEAD_START_MILLIS = 600_000;

    static BenchShip open(GameRegistry games, int consoles) {
        return open(games, consoles, ScenarioReader.shipped(SCENARIO, games.types()), HEAD_START_MILLIS);
    }

    static BenchShip open(GameRegistry games, int consoles, Scenario scenario, long headStartMillis) {
        TempDataFolder folder = TempDataFolder.create();
        Session session = Session.open(folder.path(), games);
        Injector injector = Guice.createInjector(session);
        ShipHost host = injector.getInstance(ShipHost.class);
        host.host(scenario, 1, CrewSkills.USUAL, false).join();
        host.advance(headStartMillis).join();
        ShipServer server = new ShipServer(
                injector.getInstance(HostServices.class), BoundPort.on(HostOptions.local(CrewSkills.USUAL)));
        JoinTarget ship = new JoinTarget(List.of(server.localAddress()), null);
        List<RemoteShipConnection> joined = IntStream.range(0, consoles)
                .mapToObj(index -> RemoteShipConnection.join(
                        ship, "Console " + index, games, injector.getInstance(ResultOutbox.class)))
                .toList();
        for (RemoteShipConnection console : joined) {
            CompletableFuture<ShipView> first = new CompletableFuture<>();
            Runnable stop = console.watch(first::complete);
            first.join();
            stop.run();
        }
        return new BenchShip(folder, session, host, server, joined);
    }

    /** Seats a console at each station but Command, which is left for a page. */
    void seatConsoles() {
        List<Station> stations = Lists.without(List.of(Station.values()), Station.COMMAND::equals);
        for (int index = 0; index < stations.size(); index++) {
            RemoteShipConnection console = consoles.get(index);
            console.send(CrewSeat.of(stations.get(index)).takenBy(console.name()))
                    .join();
        }
    }

    /** Joins a page. The first four take the seats that phones can hold, and any more wait at the list of seats. */
    BenchPage joinPage(int index, Consumer<JsonNode> listener) {
        String seat =
                index < PhoneSeats.SEATS.size() ? PhoneSeats.SEATS.get(index).word() : null;
        return new BenchPage(server.localAddress(), "Page " + index, seat, listener);
    }

    @Override
    public void close() {
        try (folder;
                session;
                server) {
            consoles.forEach(RemoteShipConnection::close);
        }
    }
}
