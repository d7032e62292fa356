package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Scribble;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.offwatch.Goods;
import java.util.List;

/** A bot that picks ingredients and moves the pan at random. */
final class CookingMasher implements Bot<CookingView, CookingAction> {
    private static final double LIGHTING_CHANCE = 0.25;

    private final int pressTicks;
    private final Rng rng;
    private final Scribble pointer;

    CookingMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
        pointer = new Scribble(profile, rng);
    }

    @Override
    public List<CookingAction> decide(CookingView view) {
        if (view.stage() != CookingView.Stage.CHOOSING) {
            return List.of(new CookingAction.MovePan(pointer.next().x() * StoveLayout.WIDTH));
        }
        if (view.tick() % pressTicks != 0 || view.options().kit().isEmpty()) {
            return List.of();
        }
        Goods grabbed = rng.pick(view.options().kit());
        return List.of(
                rng.chance(LIGHTING_CHANCE)
                        ? new CookingAction.Begin()
                        : new CookingAction.Add(grabbed.item(), grabbed.rotten()));
    }
}
