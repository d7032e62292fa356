package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.Trials;
import dogwatch.app.host.ShipHost;
import dogwatch.app.tools.bench.ResourceUsage;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.Parent;
import org.junit.jupiter.api.Test;

/** An endless watch at speed, with its panels drawn. The ship keeps its tasks for the debrief, and nothing else may pile up. */
@Slow
class LongWatchTest extends ConsoleTest {
    private static final int MINUTES = Trials.of(8, 120);
    /** The warm-up must visit every station, or the last panel's art would count as growth. */
    private static final int MINUTES_TO_WARM_UP = Trials.of(Station.values().length, 30);

    private static final int STRIDE_SECONDS = Trials.of(20, 2);
    /** After a short warm-up, there is still art to be seen for the first time. */
    private static final long MOST_HEAP_GROWTH = Trials.of(12_000_000, 5_000_000);

    private static final long MOST_FILE_BYTES_A_MINUTE = 1_000_000;
    private static final int MOST_MORE_NODES = 500;

    @Test
    void leaksNeitherMemoryNorNodesNorDisk() throws IOException {
        FxThread.run(() -> look.sprites().useCache(null));
        beginWatch("{name: 'Long haul', duration: 86400, endless: true, director: 0.5}");
        stand(MINUTES_TO_WARM_UP);
        long heap = liveHeap();
        long nodes = nodes();
        stand(MINUTES - MINUTES_TO_WARM_UP);
        long file = Files.size(dataFolder.resolve("voyage.mv.db"));
        long grown = liveHeap() - heap;
        System.out.printf(
                "Over %d minutes: heap %+d kB, nodes %+d, file %d kB%n",
                MINUTES, grown / 1000, nodes() - nodes, file / 1000);
        assertThat(ship().running()).isTrue();
        assertThat(ship().now()).isGreaterThanOrEqualTo(ShipTime.millis(MINUTES * 60));
        assertThat(grown).isLessThan(MOST_HEAP_GROWTH);
        assertThat(nodes() - nodes).isLessThan(MOST_MORE_NODES);
        assertThat(file).isLessThan(MINUTES * MOST_FILE_BYTES_A_MINUTE);
    }

    /** Each minute the player looks in on another station, and the game master mends the hull. */
    private void stand(int minutes) {
        ShipHost host = get(ShipHost.class);
        List<Station> stations = List.of(Station.values());
        for (int minute = 0; minute < minutes; minute++) {
            tap(KeyControl.of(stations.get(minute % stations.size())));
            settle();
            ship().posts().stream()
                    .map(CrewPost::player)
                    .filter(Objects::nonNull)
                    .forEach(player ->
                            host.send(new CrewCommand.HandBack(player)).join());
            host.send(new GameMasterCommand.SetHealth(SystemId.HULL, SystemState.FULL))
                    .join();
            for (int second = 0; second < 60; second += STRIDE_SECONDS) {
                pass(STRIDE_SECONDS);
                step(2);
            }
        }
    }

    private long liveHeap() {
        picture();
        return ResourceUsage.liveHeap();
    }

    private long nodes() {
        return FxThread.call(() -> count(stage.getScene().getRoot()));
    }

    private static long count(Node node) {
        return 1
                + (node instanceof Parent parent
                        ? parent.getChildrenUnmodifiable().stream()
                                .mapToLong(LongWatchTest::count)
                                .sum()
                        : 0);
    }
}
