package dogwatch.sim.games.triangulation;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in Triangulation. Places are in widths of the scope. */
public sealed interface TriangulationAction {

    /** Moves the cursor. */
    @StoredAs("aim")
    record Aim(double x, double y) implements TriangulationAction {}

    /** Chooses what the next press does. */
    @StoredAs("choose")
    record Choose(TriangulationView.Tool tool) implements TriangulationAction {}

    /** Launches a probe to the cursor, or commits to a fix there. */
    @StoredAs("press")
    record Press() implements TriangulationAction {}
}
