package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.offwatch.Item;
import java.util.List;

/** A bot that plays farming at random. */
final class FarmingMasher implements Bot<FarmingView, FarmingAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    FarmingMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<FarmingAction> decide(FarmingView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        if (view.choosing()) {
            return List.of(new FarmingAction.Choose(rng.pick(Item.of(Item.Kind.SEED))));
        }
        return List.of(rng.pick(List.of(
                new FarmingAction.Steer(rng.nextInt(3) - 1, rng.nextInt(3) - 1),
                new FarmingAction.Errand(rng.between(0, GardenLayout.WIDTH), rng.between(0, GardenLayout.HEIGHT)),
                new FarmingAction.Use())));
    }
}
