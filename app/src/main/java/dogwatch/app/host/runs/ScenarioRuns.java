package dogwatch.app.host.runs;

import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Runs one scenario with the AI crew over a range of seeds. Run {@code i} uses {@code firstSeed + i}. */
public record ScenarioRuns(Scenario scenario, WatchDifficulty difficulty, CrewSkills roster, long firstSeed, int runs) {

    private static final long STRETCH_MILLIS = 60_000;

    /**
     * The totals, with one fingerprint over every run.
     *
     * @param shipsLost the runs that ended with the hull or the crew gone
     * @param longestIdleSeconds the longest that any open station or held hand went with nothing to answer
     * @param mostInGames the largest share of a watch, from 0 to 1, that any station spent in games
     * @param longestWithoutChoiceSeconds the longest that Command went with no new fork and no open call
     * @param cures for each type of incident that had several cures, how often each one ended it
     * @param endings for each of the story's endings that was reached, in how many runs
     */
    public record Summary(
            int runs,
            int won,
            int shipsLost,
            double meanScore,
            long longestIdleSeconds,
            double mostInGames,
            long longestWithoutChoiceSeconds,
            Map<String, Map<String, Long>> cures,
            Map<String, Long> endings,
            String digest) {}

    /** One incident, and the cure that ended it. */
    private record Cure(String incident, String cure) {}

    private record Run(
            boolean won,
            boolean lost,
            int score,
            long idleMillis,
            double inGames,
            long withoutChoiceMillis,
            List<Cure> cures,
            Optional<String> ending,
            String digest) {
        static Run of(ShipState end) {
            return new Run(
                    end.won(),
                    end.standing() != ShipState.Standing.COMPLETED,
                    Scoring.of(end).total(),
                    LongStream.concat(
                                    end.posts().stream().mapToLong(CrewPost::longestIdleMillis),
                                    end.hands().seats().stream().mapToLong(HandSeat::longestIdleMillis))
                            .max()
                            .orElse(0),
                    end.posts().stream()
                            .mapToDouble(post -> post.playedMillis() / (double) Math.max(1, end.now()))
                            .max()
                            .orElse(0),
                    end.pacing().longestWithoutChoice(),
                    end.tasks().stream()
                            .flatMap(task -> cureOf(end, task).stream())
                            .toList(),
                    end.ending().map(StoryEnding::id),
                    Snapshots.digest(end));
        }

        private static Optional<Cure> cureOf(ShipState ship, Task task) {
            return Optional.ofNullable(task.plan().incidentId())
                    .filter(id -> task.status() == TaskStatus.SUCCEEDED)
                    .flatMap(ship::incident)
                    .flatMap(incident ->
                            task.plan().cureInForce().map(cure -> new Cure(Keys.of(incident.type()), cure.id())));
        }
    }

    /** Runs the watches in parallel on every core, with no database. */
    public Summary run(GameRegistry games) {
        return summarise(seeds().parallel().mapToObj(seed -> runOne(games, seed, entry -> {})));
    }

    /** Runs the watches one at a time, using the given function from a seed to the final state. */
    public Summary run(LongFunction<ShipState> standing) {
        return summarise(seeds().mapToObj(standing));
    }

    /** Runs one whole watch with no database, and returns the ship's final state. */
    public ShipState runOne(GameRegistry games, long seed, Consumer<ShipState.LogEntry> log) {
        CrewedWatch crew = new CrewedWatch(games, games.types(), roster);
        Transition next = ShipSimulation.begin(scenario, seed, difficulty, games.repairGames());
        next.entries().forEach(log);
        while (next.state().running()) {
            next = crew.advance(next.state(), STRETCH_MILLIS).transition();
            next.entries().forEach(log);
        }
        return next.state();
    }

    private LongStream seeds() {
        return LongStream.range(0, runs).map(run -> firstSeed + run);
    }

    /** Sums up finished watches. */
    public static Summary summarise(Stream<ShipState> ends) {
        List<Run> all = ends.map(Run::of).toList();
        Digest digest = new Digest();
        all.forEach(run -> digest.add(run.digest()));
        return new Summary(
                all.size(),
                (int) all.stream().filter(Run::won).count(),
                (int) all.stream().filter(Run::lost).count(),
                all.stream().mapToInt(Run::score).average().orElse(0),
                ShipTime.seconds(all.stream().mapToLong(Run::idleMillis).max().orElse(0)),
                all.stream().mapToDouble(Run::inGames).max().orElse(0),
                ShipTime.seconds(
                        all.stream().mapToLong(Run::withoutChoiceMillis).max().orElse(0)),
                all.stream()
                        .flatMap(run -> run.cures().stream())
                        .collect(Collectors.groupingBy(
                                Cure::incident,
                                TreeMap::new,
                                Collectors.groupingBy(Cure::cure, TreeMap::new, Collectors.counting()))),
                all.stream()
                        .flatMap(run -> run.ending().stream())
                        .collect(Collectors.groupingBy(id -> id, TreeMap::new, Collectors.counting())),
                digest.hex());
    }
}
