package dogwatch.sim.games.cooking;

import dogwatch.sim.deck.Goods;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Scribble;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** Grabs whatever comes to hand, and waves the pan about. */
final class CookMasher implements Bot<CookView, CookAction> {
    private static final double LIGHTING_CHANCE = 0.25;

    private final int pressTicks;
    private final Rng rng;
    private final Scribble pointer;

    CookMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
        pointer = new Scribble(profile, rng);
    }

    @Override
    public List<CookAction> decide(CookView view) {
        if (view.stage() != CookView.Stage.CHOOSING) {
            return List.of(new CookAction.MovePan(pointer.next().x() * Stove.WIDTH));
        }
        if (view.tick() % pressTicks != 0 || view.options().kit().isEmpty()) {
            return List.of();
        }
        Goods grabbed = rng.pick(view.options().kit());
        return List.of(
                rng.chance(LIGHTING_CHANCE)
                        ? new CookAction.Begin()
                        : new CookAction.Add(grabbed.item(), grabbed.rotten()));
    }
}
