package dogwatch.app.tools.bench;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.UserError;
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
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.sensors.Sensors;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times a command from one console until all twelve show it, on a busy ship with a real database, over loopback. */
public final class NetworkBench {
    private static final String SCENARIO = "the-gauntlet";
    private static final int CONSOLES = 12;
    private static final int WARM_UP = 300;
    private static final int MEASURED = 1000;
    private static final long GAP_MILLIS = 40;

    /** Half way through the watch, so that saves are of a usual size. */
    private static final long HEAD_START_MILLIS = 600_000;

    private static final double NANOS_PER_MILLI = 1e6;
    private static final int PATIENCE_SECONDS = 10;

    private NetworkBench() {}

    /**
     * Returns each command's latency in milliseconds. Meanwhile another client holds a stream open without reading it.
     */
    public static List<Double> run(GameRegistry games) {
        try {
            Path folder = Files.createTempDirectory("dogwatch-bench");
            try (Session session = Session.open(folder, games)) {
                return run(Guice.createInjector(session), games);
            } finally {
                delete(folder);
            }
        } catch (IOException e) {
            throw new UserError("The benchmark could not run: " + UserError.reason(e) + ".", e);
        }
    }

    private static List<Double> run(Injector session, GameRegistry games) throws IOException {
        ShipHost host = session.getInstance(ShipHost.class);
        host.host(ScenarioReader.shipped(SCENARIO, games.types()), 1, CrewSkills.USUAL, false)
                .join();
        host.advance(HEAD_START_MILLIS).join();
        try (ShipServer server = new ShipServer(
                        session.getInstance(HostServices.class), BoundPort.on(HostOptions.local(CrewSkills.USUAL)));
                Socket stalled = new Socket(server.options().bind(), server.port())) {
            stalled.getOutputStream()
                    .write(("GET /api/console/frames HTTP/1.1\r\nHost: localhost\r\n" + ShipUpdate.VERSION_HEADER + ": "
                                    + ShipUpdate.VERSION + "\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            JoinTarget ship = new JoinTarget(List.of(server.localAddress()), null);
            List<RemoteShipConnection> consoles = IntStream.range(0, CONSOLES)
                    .mapToObj(index -> RemoteShipConnection.join(
                            ship, "Console " + index, games, session.getInstance(ResultOutbox.class)))
                    .toList();
            try {
                return measure(consoles);
            } finally {
                consoles.forEach(RemoteShipConnection::close);
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static List<Double> measure(List<RemoteShipConnection> consoles) {
        RemoteShipConnection sender = consoles.get(0);
        untilAllShow(consoles, ship -> true, () -> {});
        sender.send(new CrewCommand.TakeStation(sender.name(), Station.SENSORS)).join();
        List<Double> millis = new ArrayList<>();
        for (int round = 0; round < WARM_UP + MEASURED; round++) {
            SensorsCommand.Tune command = new SensorsCommand.Tune(round % Sensors.BAND);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(GAP_MILLIS));
            millis.add(untilAllShow(
                    consoles,
                    ship -> ship.sensors().tuning() == command.frequency(),
                    () -> sender.send(command).join()));
        }
        return millis.subList(WARM_UP, millis.size());
    }

    private static double untilAllShow(
            List<RemoteShipConnection> consoles, Predicate<ShipState> wanted, Runnable cause) {
        List<CompletableFuture<Long>> shown = new ArrayList<>();
        List<Runnable> subscriptions = new ArrayList<>();
        for (RemoteShipConnection console : consoles) {
            CompletableFuture<Long> when = new CompletableFuture<Long>().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
            shown.add(when);
            subscriptions.add(console.watch(view -> {
                if (wanted.test(view.state())) {
                    when.complete(System.nanoTime());
                }
            }));
        }
        long start = System.nanoTime();
        cause.run();
        long last = shown.stream().mapToLong(CompletableFuture::join).max().orElseThrow();
        subscriptions.forEach(Runnable::run);
        return (last - start) / NANOS_PER_MILLI;
    }
}
