package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player sees of Evasive Run. The chart is 1 wide and {@link #HEIGHT} high.
 *
 * @param selected the burn that is being set, from 0
 * @param tank the fuel that this stretch began with
 * @param alarmSeconds how far into the flight the collision alarm can see
 * @param warnings the rocks that the alarm expects the plotted course to touch
 * @param flownSeconds the time since the launch, which is 0 while plotting. The debris moves only in flight
 */
public record EvasiveView(
        Phase phase,
        Chart chart,
        Course course,
        int selected,
        int tank,
        double alarmSeconds,
        List<DriftingObject> warnings,
        double flownSeconds,
        double secondsLeft,
        Tally tally,
        List<RecentEvents.Report<Event>> events) {
    public static final double HEIGHT = 0.7;

    public enum Phase {
        PLOTTING,
        FLYING,
        /** The short wait beyond a gate, before the next stretch appears. */
        ARRIVED
    }

    /**
     * One stretch, as the sensors show it.
     *
     * @param stretch its number, from 0
     * @param blindPatches the places that the sensors cannot see into, where rocks may lie
     * @param pod the supply pod, or null once it is aboard
     */
    public record Chart(
            int stretch,
            Helm helm,
            Gate gate,
            List<DriftingObject> rocks,
            List<DriftingObject> blindPatches,
            @Nullable DriftingObject pod) {
        public Chart {
            rocks = List.copyOf(rocks);
            blindPatches = List.copyOf(blindPatches);
        }
    }

    /** The totals of the run. The ship is lost when its damage reaches {@code hull}. */
    public record Tally(int gates, int stretches, int pods, int damage, int hull) {
        public boolean crippled() {
            return damage >= hull;
        }
    }

    public enum Happening {
        BURNED,
        NEAR_MISS,
        GRAZED,
        STRUCK,
        POD_TAKEN,
        GATE_PASSED
    }

    /** Something that happened in flight, and where the ship was. */
    public record Event(Happening what, Vec at) {}

    public EvasiveView {
        warnings = List.copyOf(warnings);
    }

    public Burn selectedBurn() {
        return course.burns().get(selected);
    }

    /** Returns the fuel that the plotted burns leave over. */
    public int spareFuel() {
        return tank - course.fuel();
    }

    public boolean onTarget() {
        return course.reaches(chart.gate());
    }
}
