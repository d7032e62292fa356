package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Vec;

/**
 * Something round that moves in a straight line: a rock, a supply pod, or a blind patch that stands still.
 *
 * @param id tells the rocks of a stretch apart, and counts from 0
 * @param start where it is when the ship sets off
 */
public record DriftingObject(int id, Vec start, Vec drift, double radius) {

    /** There is no I or O, which look like the numbers of the burns and the stretches. */
    private static final String LETTERS = "ABCDEFGHJKLMNPQRSTUV";

    public Vec at(double seconds) {
        return start.plus(drift.times(seconds));
    }

    /** Returns the letter that marks a rock on the chart. */
    public String letter() {
        return String.valueOf(LETTERS.charAt(id));
    }

    DriftingObject withDrift(Vec other) {
        return new DriftingObject(id, start, other, radius);
    }

    void digest(Digest out) {
        start.digest(out);
        drift.digest(out);
        out.add(radius);
    }
}
