package dogwatch.sim.games.farming;

import dogwatch.sim.deck.Item;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** Presses keys and clicks with no thought for the plants. */
final class FarmMasher implements Bot<FarmView, FarmAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    FarmMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<FarmAction> decide(FarmView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        if (view.choosing()) {
            return List.of(new FarmAction.Choose(rng.pick(Item.of(Item.Kind.SEED))));
        }
        return List.of(rng.pick(List.of(
                new FarmAction.Steer(rng.nextInt(3) - 1, rng.nextInt(3) - 1),
                new FarmAction.Errand(rng.between(0, Garden.WIDTH), rng.between(0, Garden.HEIGHT)),
                new FarmAction.Use())));
    }
}
