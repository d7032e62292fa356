package dogwatch.app.tools.bench;

import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.page.view.PageAction;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.phones.PhoneSeats;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Times a tap on Command's page until the three hands' pages and four consoles have it, on a busy ship with a real database, over loopback.
 * Phones have four seats, so two more pages wait at the list of seats.
 */
public final class PageBench {
    private static final int CONSOLES = 4;
    private static final int PAGES = 6;
    private static final int WARM_UP = 200;
    private static final int MEASURED = 1000;
    private static final int LONGEST_GAP_MILLIS = 100;
    private static final int PATIENCE_SECONDS = 10;

    /** One tap: the alert that it sets, and who has yet to see that. */
    private record Tap(Tone alert, Set<String> waiting, CompletableFuture<Long> seenByAll) {}

    private final List<String> watchers = new ArrayList<>();
    private final List<BenchPage> pages = new ArrayList<>();
    private volatile @Nullable Tap tap;

    private PageBench() {}

    /** Returns each tap's latency in milliseconds. */
    public static List<Double> run(GameRegistry games) {
        PageBench bench = new PageBench();
        try (BenchShip ship = BenchShip.open(games, CONSOLES)) {
            bench.seatEveryone(ship);
            return bench.measure(ship);
        } finally {
            bench.pages.forEach(BenchPage::close);
        }
    }

    private void seatEveryone(BenchShip ship) {
        ship.seatConsoles();
        for (RemoteShipConnection console : ship.consoles()) {
            watchers.add(console.name());
            console.watch(view ->
                    saw(console.name(), Keys.of(ShipTones.of(view.state().posture()))));
        }
        for (int index = 0; index < PAGES; index++) {
            String name = "Page " + index;
            if (index < PhoneSeats.SEATS.size()) {
                watchers.add(name);
            }
            pages.add(ship.joinPage(
                    index, view -> saw(name, view.at("/header/state/tone").asText())));
        }
    }

    private void saw(String watcher, String alert) {
        Tap now = tap;
        if (now != null
                && alert.equals(Keys.of(now.alert()))
                && now.waiting().remove(watcher)
                && now.waiting().isEmpty()) {
            now.seenByAll().complete(System.nanoTime());
        }
    }

    private List<Double> measure(BenchShip ship) {
        Rng gaps = new Rng(1);
        List<Double> millis = new ArrayList<>();
        while (millis.size() < WARM_UP + MEASURED) {
            Posture next =
                    ship.host().view().join().state().posture() == Posture.GREEN ? Posture.YELLOW : Posture.GREEN;
            Tap sent = new Tap(ShipTones.of(next), new CopyOnWriteArraySet<>(watchers), new CompletableFuture<>());
            tap = sent;
            long start = System.nanoTime();
            pages.get(0).press(PageAction.of(new CaptainCommand.SetAlert(next)));
            millis.add(Timings.millisIn(sent.seenByAll()
                            .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                            .join()
                    - start));
            // The gaps are random, so that taps fall at every point between two of the ship's steps.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(gaps.nextInt(LONGEST_GAP_MILLIS)));
        }
        return millis.subList(WARM_UP, millis.size());
    }
}
