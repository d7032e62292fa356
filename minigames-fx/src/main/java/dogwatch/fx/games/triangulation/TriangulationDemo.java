package dogwatch.fx.games.triangulation;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.ArrowKeys;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.TriangulationAction;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The demonstration in this game's briefing. */
final class TriangulationDemo implements Demo<TriangulationAction, TriangulationView> {

    @Override
    public Clip clip() {
        return new Clip(1, 4, Skill.NOVICE, 1.5, 13.5);
    }

    @Override
    public List<String> steps() {
        return List.of("demo.probe", "demo.again", "demo.fix");
    }

    @Override
    public int stepAt(TriangulationView view) {
        if (view.tool() == TriangulationView.Tool.FIX) {
            return 2;
        }
        // The first caption explains the first probe's arcs, so it stays until the cursor moves on.
        boolean readingFirst = view.probes().size() == 1
                && view.cursor().equals(view.probes().get(0).at());
        return view.probes().isEmpty() || readingFirst ? 0 : 1;
    }

    @Override
    public List<KeyControl> keysFor(TriangulationView before, TriangulationAction action) {
        if (action instanceof TriangulationAction.Aim aim) {
            return ArrowKeys.along(new Vec(aim.x(), aim.y()).minus(before.cursor()));
        }
        return List.of(action instanceof TriangulationAction.Choose ? KeyControl.NEXT : KeyControl.ACTION);
    }
}
