package dogwatch.sim.games.races;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One race, simulated leg by leg. The same model sets the odds. */
final class Race {
    private static final int LEGS = 7;
    private static final double LEG_METRES = 15;

    private final List<RunningStyle> builds;
    /** For each lane, the seconds at which each leg ends. */
    private final double[][] splits;

    Race(List<RunningStyle> builds, Rng rng) {
        this.builds = builds;
        splits = new double[builds.size()][LEGS];
        redraw(0, rng);
    }

    static List<RunningStyle> buildsOf(List<Runner> field) {
        return field.stream().map(runner -> RunningStyle.of(runner.coat())).toList();
    }

    /** Re-randomises every leg that had not begun before the given time. */
    void redraw(double seconds, Rng rng) {
        for (int lane = 0; lane < splits.length; lane++) {
            double start = 0;
            for (int leg = 0; leg < LEGS; leg++) {
                if (start >= seconds) {
                    splits[lane][leg] = start + LEG_METRES / builds.get(lane).speed(rng);
                }
                start = splits[lane][leg];
            }
        }
    }

    private double time(int lane) {
        return splits[lane][LEGS - 1];
    }

    /** Returns a lane's finishing place, from 1. A dead heat goes to the inside lane. */
    int place(int lane) {
        int place = 1;
        for (int other = 0; other < splits.length; other++) {
            place += time(other) < time(lane) || (time(other) == time(lane) && other < lane) ? 1 : 0;
        }
        return place;
    }

    /** Returns the share of the course, from 0 to 1, that the animal has run by the given time. */
    double progress(int lane, double seconds) {
        double start = 0;
        for (int leg = 0; leg < LEGS; leg++) {
            if (seconds < splits[lane][leg]) {
                return (leg + (seconds - start) / (splits[lane][leg] - start)) / LEGS;
            }
            start = splits[lane][leg];
        }
        return 1;
    }

    /** Returns the lanes that have finished by the given time, the winner first. */
    List<Integer> home(double seconds) {
        List<Integer> home = new ArrayList<>();
        for (int lane = 0; lane < splits.length; lane++) {
            if (time(lane) <= seconds) {
                home.add(lane);
            }
        }
        home.sort(Comparator.comparingDouble(this::time));
        return List.copyOf(home);
    }

    void digest(Digest out) {
        IntStream.range(0, splits.length).forEach(lane -> out.add(time(lane)));
    }
}
