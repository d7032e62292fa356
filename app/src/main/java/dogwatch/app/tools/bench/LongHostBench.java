package dogwatch.app.tools.bench;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.page.view.PageAction;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Hosts four consoles and six pages over loopback for two hours of the ship's time, and measures the heap and the
 * database's file. The clock is run fast, with a save as often in the ship's time as commands cause one in real time.
 */
public final class LongHostBench {
    private static final int CONSOLES = 4;
    private static final int PAGES = 6;
    private static final int MINUTES = 120;
    private static final int MINUTES_BETWEEN_READINGS = 20;
    private static final long STRIDE_MILLIS = 500;
    private static final int STRIDES_A_MINUTE = 120;
    private static final int STRIDES_BETWEEN_RESCUES = 40;
    private static final int STRIDES_A_SAVE = 6;
    private static final int PATIENCE_SECONDS = 30;
    private static final String ENDLESS = "{name: 'Two hours', duration: 86400, endless: true, director: 0.5}";

    /** The live heap, which holds the consoles and pages too, and the size of the database's file. */
    public record Reading(int minute, long heapBytes, long fileBytes) {}

    private final BenchShip ship;
    private final List<BenchPage> pages = new ArrayList<>();
    private final List<AtomicLong> seenTimes = new ArrayList<>();

    private LongHostBench(BenchShip ship) {
        this.ship = ship;
    }

    public static void run(GameRegistry games, Consumer<Reading> taken) {
        Scenario endless = ScenarioReader.read(ENDLESS, "bench", games.types()).scenario();
        try (BenchShip ship = BenchShip.open(games, CONSOLES, endless, 0)) {
            LongHostBench bench = new LongHostBench(ship);
            try {
                bench.seatEveryone();
                bench.stand(taken);
            } finally {
                bench.pages.forEach(BenchPage::close);
            }
        }
    }

    private void seatEveryone() {
        ship.seatConsoles();
        for (RemoteShipConnection console : ship.consoles()) {
            AtomicLong seen = new AtomicLong();
            seenTimes.add(seen);
            console.watch(view -> seen.set(view.state().now()));
        }
        IntStream.range(0, PAGES).forEach(index -> pages.add(ship.joinPage(index, view -> {})));
    }

    private void stand(Consumer<Reading> taken) {
        int stride = 0;
        for (int minute = 1; minute <= MINUTES; minute++) {
            takeTurnsWithTheAi(minute);
            for (; stride < minute * STRIDES_A_MINUTE; stride++) {
                if (stride % STRIDES_BETWEEN_RESCUES == 0) {
                    keepTheShipAlive();
                }
                ship.host().advance(STRIDE_MILLIS).join();
                awaitTheConsoles();
                if (stride % STRIDES_A_SAVE == 0) {
                    giveCommands(stride / STRIDES_A_SAVE);
                    ship.host().save().join();
                }
            }
            if (minute % MINUTES_BETWEEN_READINGS == 0) {
                taken.accept(new Reading(
                        minute,
                        ResourceUsage.liveHeap(),
                        ship.folder().path().resolve("voyage.mv.db").toFile().length()));
            }
        }
    }

    /** The seats are held but barely played, so the bench repairs the ship and heals the crew. */
    private void keepTheShipAlive() {
        ship.host().apply(view -> LongHostBench::healTheCrew).join();
        for (SystemId system : SystemId.values()) {
            ship.host()
                    .send(new GameMasterCommand.SetHealth(system, SystemState.FULL))
                    .join();
        }
        for (Gauge gauge : List.of(Gauge.BATTERY, Gauge.RESERVE)) {
            ship.host().send(new GameMasterCommand.SetGauge(gauge, Gauge.FULL)).join();
        }
        for (Incident incident : ship.host().view().join().state().incidentsInForce()) {
            // The ship's own clock is running too, so an incident may end by itself first.
            ship.host()
                    .send(new GameMasterCommand.ResolveIncident(incident.id()))
                    .exceptionally(over -> null)
                    .join();
        }
    }

    /** Two of the consoles leave their stations every other minute, so that the AI crew save the hurt and play games. */
    private void takeTurnsWithTheAi(int minute) {
        for (Station station : List.of(Station.SENSORS, Station.LIFE_SUPPORT)) {
            RemoteShipConnection console = ship.consoles().get(station == Station.SENSORS ? 1 : 2);
            console.send(
                            minute % 2 == 0
                                    ? CrewSeat.of(station).takenBy(console.name())
                                    : new CrewCommand.HandBack(console.name()))
                    .join();
        }
    }

    private void giveCommands(int round) {
        boolean even = round % 2 == 0;
        pages.get(0).press(PageAction.of(new CaptainCommand.SetAlert(even ? Posture.YELLOW : Posture.GREEN)));
        ship.consoles()
                .get(0)
                .send(new EngineeringCommand.SetCoolant(SystemId.SHIELDS, even ? 1 : 0))
                .join();
    }

    private void awaitTheConsoles() {
        long now = ship.host().view().join().state().now();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (seenTimes.stream().anyMatch(seen -> seen.get() < now)) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("A console stopped following the ship");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
    }

    private static void healTheCrew(ShipTransaction ship) {
        Interior interior = ship.state().interior();
        ship.set(interior.withPeople(interior.people().stream()
                .map(person -> person.withHealth(Gauge.FULL).withDown(false))
                .toList()));
    }
}
