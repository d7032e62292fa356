package dogwatch.sim.games.hunting;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** A bot that plays hunting at random. */
final class HuntingMasher implements Bot<HuntingView, HuntingAction> {
    private static final List<HuntingAction> JABS = List.of(
            new HuntingAction.Push(-1),
            new HuntingAction.Push(0),
            new HuntingAction.Push(1),
            new HuntingAction.TakeAim(),
            new HuntingAction.Fire());

    private final SkillProfile profile;
    private final Rng rng;
    private int ticks;

    HuntingMasher(SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
    }

    @Override
    public List<HuntingAction> decide(HuntingView view) {
        return ticks++ % profile.pressTicks() == 0 ? List.of(rng.pick(JABS)) : List.of();
    }
}
