package dogwatch.sim.games.wire;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import java.util.List;

/** A bot that clicks, drags and presses keys at random. */
final class WireMasher implements Bot<WireView, WireAction> {
    private final int pressTicks;
    private final Rng rng;
    private int tick;

    WireMasher(SkillProfile profile, Rng rng) {
        this.pressTicks = profile.pressTicks();
        this.rng = rng;
    }

    @Override
    public List<WireAction> decide(WireView view) {
        if (++tick % pressTicks != 0) {
            return List.of();
        }
        Cell cell = new Cell(rng.nextInt(view.side()), rng.nextInt(view.side()));
        return List.of(rng.pick(List.of(
                new WireAction.Grab(cell),
                new WireAction.Grab(view.cursor()),
                new WireAction.Point(cell),
                new WireAction.Step(rng.pick(List.of(Direction.values()))),
                new WireAction.NextTerminal(),
                new WireAction.Release(),
                new WireAction.Undo())));
    }
}
