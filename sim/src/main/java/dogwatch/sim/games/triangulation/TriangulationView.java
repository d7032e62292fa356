package dogwatch.sim.games.triangulation;

import dogwatch.sim.engine.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the player can see in Triangulation. Places are in widths of the scope.
 *
 * @param probes those that have landed round the present cloud
 * @param fixes the fixes so far, one for each source
 * @param revealing whether the last fix is being shown beside the truth
 */
public record TriangulationView(
        SearchArea area,
        Vec cursor,
        Tool tool,
        List<Probe> probes,
        @Nullable Flight flight,
        int probesLeft,
        int probesGiven,
        int sources,
        List<Fix> fixes,
        boolean revealing) {

    /** What a press does. */
    public enum Tool {
        PROBE,
        FIX
    }

    /** A probe on its way, with the share of the way that it has come. */
    public record Flight(Vec to, double share) {}

    /** How a fix turned out. */
    public enum Finding {
        FOUND,
        /** It was at the source, but outside the tolerance. */
        WIDE,
        ECHO,
        NOTHING
    }

    /**
     * A fix, and the truth that it revealed.
     *
     * @param miss its distance from the source, in tolerances
     */
    public record Fix(Vec at, Vec source, List<Vec> reflectors, double miss, Finding finding) {

        public Fix {
            reflectors = List.copyOf(reflectors);
        }

        public boolean found() {
            return finding == Finding.FOUND;
        }
    }

    public TriangulationView {
        probes = List.copyOf(probes);
        fixes = List.copyOf(fixes);
    }

    /** Returns the number of the source on the scope, from 0. */
    public int round() {
        return fixes.size() - (revealing ? 1 : 0);
    }
}
