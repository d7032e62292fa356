package dogwatch.sim.games.fishing;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** A bot that casts, and then presses keys at random. */
final class FishingMasher implements Bot<FishingView, FishingAction> {
    private static final List<Integer> WAYS = List.of(-1, 0, 1);

    private final SkillProfile profile;
    private final Rng rng;
    private int ticks;

    FishingMasher(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<FishingAction> decide(FishingView view) {
        if (ticks++ % profile.pressTicks() != 0) {
            return List.of();
        }
        return List.of(
                view.stage() == FishingView.Stage.READY
                        ? new FishingAction.Cast()
                        : new FishingAction.Push(rng.pick(WAYS), rng.pick(WAYS)));
    }
}
