package dogwatch.app.tools.bench;

import dogwatch.app.format.UserError;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.sensors.Sensors;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** Times a command from one console until all twelve show it, on a busy ship with a real database, over loopback. */
public final class NetworkBench {

    private static final int CONSOLES = 12;
    private static final int WARM_UP = 300;
    private static final int MEASURED = 1000;
    private static final long GAP_MILLIS = 40;

    private static final int PATIENCE_SECONDS = 10;

    private NetworkBench() {}

    /**
     * Returns each command's latency in milliseconds. Meanwhile another client holds a stream open without reading it.
     */
    public static List<Double> run(GameRegistry games) {
        try (BenchShip ship = BenchShip.open(games, CONSOLES);
                Socket stalled =
                        new Socket(ship.server().options().bind(), ship.server().port())) {
            stalled.getOutputStream()
                    .write(("GET /api/console/frames HTTP/1.1\r\nHost: localhost\r\n" + ShipUpdate.VERSION_HEADER + ": "
                                    + ShipUpdate.VERSION + "\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return measure(ship.consoles());
        } catch (IOException e) {
            throw new UserError("The benchmark could not run: " + UserError.reason(e) + ".", e);
        }
    }

    private static List<Double> measure(List<RemoteShipConnection> consoles) {
        RemoteShipConnection sender = consoles.get(0);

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
        return Timings.millisIn(last - start);
    }
}
