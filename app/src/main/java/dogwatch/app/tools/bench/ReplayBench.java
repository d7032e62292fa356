package dogwatch.app.tools.bench;

import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import java.util.stream.IntStream;

/** Measures how many times faster than real time a recording is parsed and verified, on one thread. */
public final class ReplayBench {
    private static final int MATCHES = 5;
    private static final double WARM_UP_MILLIS = 1500;
    private static final double MEASURED_MILLIS = 1000;

    private ReplayBench() {}

    public static double timesRealTime(Game<?, ?, ?> game, GameRegistry games, int difficulty) {
        Simulation bots = Simulation.of(difficulty, List.of(), Skill.EXPERT, MATCHES);
        List<String> texts = IntStream.range(0, MATCHES)
                .mapToObj(run -> {
                    Match<?, ?, ?> match = bots.match(game, run);
                    match.runToEnd();
                    return RecordingWriter.write(game, match.recording());
                })
                .toList();
        replayFor(WARM_UP_MILLIS, texts, games);
        return replayFor(MEASURED_MILLIS, texts, games);
    }

    private static double replayFor(double millis, List<String> texts, GameRegistry games) {
        long start = System.nanoTime();
        double played = 0;
        while (Timings.millisIn(System.nanoTime() - start) < millis) {
            for (String text : texts) {
                played += ShipTime.millis((double) RecordingReader.read(text, "bench", games)
                                .recording()
                                .ticks()
                        / Ticks.PER_SECOND);
            }
        }
        return played / Timings.millisIn(System.nanoTime() - start);
    }
}
