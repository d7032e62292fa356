package dogwatch.app.ui.menu;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.scenario.Scenario;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The watch that "Start watch" begins.
 *
 * @param scenario reads the scenario, which is slow enough to be left until the watch is begun
 * @param lesson whether it is the watch that teaches the stations
 */
public record NextWatch(String name, Supplier<Scenario> scenario, boolean lesson) {
    /** Returns the scenario that was asked for, or else the first shipped one not yet won, or else the last. */
    public static NextWatch of(List<String> gameTypes, @Nullable Scenario asked, List<WatchTable.Best> bests) {
        if (asked != null) {
            return new NextWatch(
                    asked.name(),
                    () -> asked,
                    asked.equals(ScenarioReader.shipped(ScenarioReader.FIRST_WATCH, gameTypes)));
        }
        List<String> ids = ScenarioReader.SHIPPED;
        String next = ids.stream()
                .filter(id -> !won(ScenarioReader.shippedName(id), bests))
                .findFirst()
                .orElse(ids.get(ids.size() - 1));
        return new NextWatch(
                ScenarioReader.shippedName(next),
                () -> ScenarioReader.shipped(next, gameTypes),
                next.equals(ScenarioReader.FIRST_WATCH));
    }

    static boolean won(String name, List<WatchTable.Best> bests) {
        return bests.stream().anyMatch(best -> best.won() && best.name().equals(name));
    }
}
