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
    /** Builds the list. The next scenario is the one asked for, else the first not yet won, else the last. */
    public static ScenarioList of(List<String> gameTypes, @Nullable Scenario asked, List<WatchTable.Best> bests) {
        List<Scenario> shipped = ScenarioReader.SHIPPED.stream()
                .map(id -> ScenarioReader.shipped(id, gameTypes))
                .toList();
        if (asked != null) {
            return new ScenarioList(shipped.contains(asked) ? shipped : Lists.plus(shipped, asked), asked, bests);
        }
        Scenario next = shipped.stream()
                .filter(scenario -> bests.stream()
                        .noneMatch(best -> best.won() && best.name().equals(scenario.name())))
                .findFirst()
                .orElse(shipped.get(shipped.size() - 1));
        return new ScenarioList(shipped, next, bests);
    }

    /** Returns the watch that teaches the stations. */
    public Scenario lesson() {
        return scenarios.get(ScenarioReader.SHIPPED.indexOf(ScenarioReader.FIRST_WATCH));
    }

    public boolean lessonWon() {
        return bests.stream().anyMatch(best -> best.won() && best.name().equals(lesson().name()));
    }

    boolean nextIsTheLesson() {
        return next.equals(lesson());
    }
}
