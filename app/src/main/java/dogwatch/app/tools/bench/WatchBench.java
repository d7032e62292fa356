package dogwatch.app.tools.bench;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.runs.ScenarioRuns;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.DoubleSummaryStatistics;

/** Times a half-hour watch stood by expert AI crew, games and all, on one thread. */
public final class WatchBench {
    private static final String SCENARIO =
            "{\"version\": 3, \"name\": \"Bench\", \"duration\": 1800, \"director\": 0.6}";
    private static final int WARM_UP_RUNS = 3;
    private static final int MEASURED_RUNS = 10;
    private static final double NANOS_PER_SECOND = 1e9;

    private WatchBench() {}

    /** Returns statistics of the seconds per completed watch. Each run uses a different seed. */
    public static DoubleSummaryStatistics run(GameRegistry games) {
        ScenarioRuns scenarioRuns = new ScenarioRuns(
                ScenarioReader.read(SCENARIO, "bench", games.types()).scenario(),
                WatchDifficulty.NORMAL,
                CrewSkills.USUAL,
                0,
                1);
        DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
        for (int run = -WARM_UP_RUNS; run < MEASURED_RUNS; run++) {
            long start = System.nanoTime();
            ShipState end = scenarioRuns.runOne(games, run, entry -> {});
            if (run >= 0 && end.standing() == ShipState.Standing.COMPLETED) {
                seconds.accept((System.nanoTime() - start) / NANOS_PER_SECOND);
            }
        }
        return seconds;
    }
}
