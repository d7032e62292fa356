package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.farming.FarmingView.Event;
import dogwatch.sim.games.farming.FarmingView.Happening;
import dogwatch.sim.games.farming.FarmingView.PestView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All the pests: when they arrive, and what the hoe does to them. */
final class PestSwarm {
    /** The drains in the floor that pests come out of. */
    private static final List<Vec> DRAINS =
            List.of(new Vec(6.5, 0.15), new Vec(9.5, 0.15), new Vec(6.5, 4.85), new Vec(9.5, 4.85));

    private static final double WAIT_SPREAD = 0.35;

    private final FarmingOptions.Pests pests;
    private final double meanWait;
    private final RecentEvents<Event> news;
    private final List<PestState> raiders = new ArrayList<>();
    private Rng rng;
    private int waitTicks;
    private int arrivals;
    private int felled;

    PestSwarm(FarmingOptions.Pests pests, int farmers, Rng rng, RecentEvents<Event> news) {
        this.pests = pests;
        this.meanWait = pests.everySeconds() / (farmers > 1 ? pests.pairFactor() : 1);
        this.rng = rng;
        this.news = news;
        drawWait();
    }

    private void drawWait() {
        waitTicks = Ticks.of(meanWait * rng.between(1 - WAIT_SPREAD, 1 + WAIT_SPREAD));
    }

    void tick(Field field, List<Vec> farmers) {
        if (raiders.size() < pests.most() && !field.bare() && --waitTicks <= 0) {
            Vec drain = rng.pick(DRAINS);
            raiders.add(new PestState(arrivals++, rng.pick(pests.breeds()), drain));
            news.add(Event.of(Happening.ARRIVED, drain));
            drawWait();
        }
        for (PestState pestState : raiders) {
            pestState.tick(field, farmers, plot -> raiders.stream().noneMatch(other -> other.after(plot)));
        }
    }

    /** Returns the pests that a swing of the hoe from the given position would hit. */
    List<PestView> inReach(double reach, Vec from) {
        return seen().stream().filter(varmint -> hits(varmint, reach, from)).toList();
    }

    private static boolean hits(PestView varmint, double reach, Vec from) {
        return varmint.exposed() && varmint.at().distanceTo(from) <= reach;
    }

    void hack(double reach, Vec from) {
        for (PestState pestState : List.copyOf(raiders)) {
            PestView varmint = pestState.seen();
            if (!hits(varmint, reach, from)) {
                continue;
            }
            boolean down = pestState.struckFrom(from);
            news.add(Event.of(down ? Happening.FELLED : Happening.HIT, varmint.at()));
            if (down) {
                raiders.remove(pestState);
                felled++;
            }
        }
    }

    List<PestView> seen() {
        List<PestView> seen = new ArrayList<>(raiders.size());
        raiders.forEach(pestState -> seen.add(pestState.seen()));
        return Collections.unmodifiableList(seen);
    }

    int felled() {
        return felled;
    }

    void redeal(Rng other) {
        rng = other;
        drawWait();
    }

    void digest(Digest out) {
        rng.digest(out);
        out.add(waitTicks).add(arrivals).add(felled);
        raiders.forEach(pestState -> pestState.digest(out));
    }
}
