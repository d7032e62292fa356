package dogwatch.sim.games.tennis;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** A bot that plays tennis at random. */
final class TennisMasher implements Bot<TennisView, TennisAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    TennisMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<TennisAction> decide(TennisView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        } else if (view.phase() == TennisView.Phase.CHOOSING) {
            return List.of(new TennisAction.Begin(rng.pick(List.of(false, true))));
        }
        return List.of(rng.pick(List.of(
                anyRun(),
                anyRun(),
                new TennisAction.Serve(),
                new TennisAction.Ready(rng.pick(List.of(Shot.CURVE, Shot.ZIG_ZAG))))));
    }

    private TennisAction anyRun() {
        return new TennisAction.Run(rng.nextInt(3) - 1, rng.nextInt(3) - 1);
    }
}
