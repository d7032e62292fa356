package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.ArrayList;
import java.util.List;

/** A bot that presses the game's keys at random. */
final class EvasiveMasher implements Bot<EvasiveView, EvasiveAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    EvasiveMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<EvasiveAction> decide(EvasiveView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        Burn burn = view.selectedBurn();
        List<EvasiveAction> keys = new ArrayList<>(List.of(
                new EvasiveAction.Select((view.selected() + 1) % Helm.BURNS),
                new EvasiveAction.SetBurn(0, 0),
                new EvasiveAction.Launch()));
        for (Direction arrow : Direction.values()) {
            keys.add(new EvasiveAction.SetBurn(burn.along() + arrow.columns(), burn.across() + arrow.rows()));
        }
        return List.of(rng.pick(keys));
    }
}
