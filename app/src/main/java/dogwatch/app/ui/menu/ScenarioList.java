package dogwatch.app.ui.menu;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Scenario;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The scenarios on offer, and the player's best results in them.
 *
 * @param next the scenario that "Start watch" begins
 */
public record ScenarioList(List<Scenario> scenarios, Scenario next, List<WatchTable.Best> bests) {
    /** Builds the list.  A scenario that was asked for is added to the shipped ones. */
    public static ScenarioList of(List<String> gameTypes, @Nullable Scenario asked, List<WatchTable.Best> bests) {
        List<Scenario> shipped = ScenarioReader.SHIPPED.stream()
                .map(id -> ScenarioReader.shipped(id, gameTypes))
                .toList();
        Scenario next = NextWatch.of(gameTypes, asked, bests).scenario().get();
        return new ScenarioList(shipped.contains(next) ? shipped : Lists.plus(shipped, next), next, bests);
    }

    /** Returns the watch that teaches the stations. */
    public Scenario lesson() {
        return scenarios.get(ScenarioReader.SHIPPED.indexOf(ScenarioReader.FIRST_WATCH));
    }

    public boolean lessonWon() {
        return NextWatch.won(lesson().name(), bests);
    }
}
