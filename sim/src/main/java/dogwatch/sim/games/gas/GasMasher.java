package dogwatch.sim.games.gas;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** A bot that opens valves at random, and now and then flushes. */
final class GasMasher implements Bot<GasView, GasAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    GasMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<GasAction> decide(GasView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        int valves = view.manifold().valves().size();
        int choice = rng.nextInt(valves + 1);
        return List.of(choice == valves ? new GasAction.Flush() : new GasAction.Open(choice));
    }
}
