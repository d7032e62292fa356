package dogwatch.sim.games.triangulation;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Scribble;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.List;

/** A bot that waves the pointer about and presses at random. */
final class TriangulationMasher implements Bot<TriangulationView, TriangulationAction> {

    private final Scribble pointer;
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    TriangulationMasher(SkillProfile profile, Rng rng) {
        this.pointer = new Scribble(profile, rng);
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<TriangulationAction> decide(TriangulationView view) {
        Vec at = pointer.next();
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        TriangulationAction choose = new TriangulationAction.Choose(rng.pick(List.of(TriangulationView.Tool.values())));
        return List.of(
                new TriangulationAction.Aim(at.x(), at.y() * SearchArea.HEIGHT),
                rng.pick(List.of(choose, new TriangulationAction.Press())));
    }
}
