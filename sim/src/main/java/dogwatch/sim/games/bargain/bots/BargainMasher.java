package dogwatch.sim.games.bargain.bots;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.games.bargain.guide.DirectionMeaning;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import java.util.List;

/** A bot that plays Bargain at random. */
public final class BargainMasher implements Bot<BargainView, BargainAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    public BargainMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<BargainAction> decide(BargainView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        BargainView.Choice choice = view.offer();
        if (choice != null) {
            return List.of(new BargainAction.DealChoose(
                    rng.pick(choice.offer().deals()).id()));
        }
        return List.of(
                DirectionMeaning.actionFor(view, rng.pick(StepDirection.ALL)).orElse(new BargainAction.Wait()));
    }
}
