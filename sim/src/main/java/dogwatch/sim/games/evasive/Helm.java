package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;

/**
 * How the ship enters a stretch, and what its thrusters can do.
 *
 * @param notch the change of speed from one notch along (x) and from one notch across (y)
 * @param legSeconds the time from one burn to the next
 */
public record Helm(Vec start, Vec velocity, Vec notch, double legSeconds) {
    public static final int BURNS = 3;
    static final double START_X = 0.07;

    public Course course(List<Burn> burns) {
        List<Course.Leg> legs = new ArrayList<>();
        for (Burn burn : burns) {
            legs.add(legAfter(legs, burn));
        }
        return new Course(burns, legs);
    }

    /** Returns every course that reaches the gate on the fuel, whatever is in its way. */
    public List<Course> coursesTo(Gate gate, int fuel) {
        List<Course> found = new ArrayList<>();
        extend(new ArrayList<>(), new ArrayList<>(), gate, fuel, found);
        return found;
    }

    private void extend(List<Burn> burns, List<Course.Leg> legs, Gate gate, int fuel, List<Course> found) {
        if (burns.size() == BURNS) {
            found.add(new Course(burns, legs));
            return;
        }
        boolean last = burns.size() == BURNS - 1;
        int mostAlong = Math.min(Burn.MOST_ALONG, fuel);
        for (int along = -mostAlong; along <= mostAlong; along++) {
            int mostAcross = Math.min(Burn.MOST_ACROSS, fuel - Math.abs(along));
            for (int across = -mostAcross; across <= mostAcross; across++) {
                Burn burn = new Burn(along, across);
                Course.Leg leg = legAfter(legs, burn);
                double y = leg.to().y();
                if (Course.onChart(y) && (!last || gate.admits(y))) {
                    burns.add(burn);
                    legs.add(leg);
                    extend(burns, legs, gate, fuel - burn.fuel(), found);
                    burns.remove(burns.size() - 1);
                    legs.remove(legs.size() - 1);
                }
            }
        }
    }

    private Course.Leg legAfter(List<Course.Leg> before, Burn burn) {
        int index = before.size();
        Vec from = index == 0 ? start : before.get(index - 1).to();
        Vec coasting = index == 0 ? velocity : before.get(index - 1).velocity();
        Vec after = coasting.plus(new Vec(burn.along() * notch.x(), burn.across() * notch.y()));
        double seconds = index == BURNS - 1 ? (Gate.X - from.x()) / after.x() : legSeconds;
        return new Course.Leg(from, after, index * legSeconds, seconds);
    }
}
