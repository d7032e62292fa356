package dogwatch.fx.games.gas;

import dogwatch.fx.board.Demo;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.gas.GasAction;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Tank;
import dogwatch.sim.games.gas.Valve;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The briefing's demonstration: gas straight to the cabin, then nitrogen before fuel in the tank, then the scrubber. */
final class GasDemo implements Demo<GasAction, GasView> {
    private static final Clip CLIP = new Clip(3, 31, Skill.NOVICE, 15, 24.5);

    @Override
    public Clip clip() {
        return CLIP;
    }

    @Override
    public List<String> steps() {
        return List.of("demo.fill", "demo.dilute", "demo.scrub");
    }

    @Override
    public int stepAt(GasView view) {
        if (view.contents().scrubs() > 0 || view.selectedValve() instanceof Valve.Outlet) {
            return 2;
        }
        return view.contents().tankA().total() > 0 || view.selectedValve().to() == Tank.A ? 1 : 0;
    }

    @Override
    public List<KeyControl> keysFor(GasView before, GasAction action) {
        if (action instanceof GasAction.Move move) {
            return List.of(GasInput.arrowFor(move.direction()));
        }
        if (action instanceof GasAction.Open) {
            return List.of(KeyControl.ACTION);
        }
        return action instanceof GasAction.Flush ? List.of(KeyControl.UNDO) : List.of();
    }
}
