package dogwatch.sim.games.seal;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** A bot that clicks and presses keys at random. */
final class SealMasher implements Bot<SealView, SealAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    SealMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<SealAction> decide(SealView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        return List.of(rng.pick(List.of(
                new SealAction.PressAt(rng.nextDouble(), rng.between(0, SealView.HEIGHT)),
                new SealAction.PressKey(rng.nextInt(SealView.SLOTS)),
                new SealAction.Release())));
    }
}
