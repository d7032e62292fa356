package dogwatch.fx.games.evasive;

import dogwatch.fx.board.Demo;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.evasive.Burn;
import dogwatch.sim.games.evasive.EvasiveAction;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The briefing's demonstration: one easy stretch is plotted and flown. */
final class EvasiveDemo implements Demo<EvasiveAction, EvasiveView> {
    private static final Clip CLIP = new Clip(1, 126, Skill.NOVICE, 3, 14);

    @Override
    public Clip clip() {
        return CLIP;
    }

    @Override
    public List<String> steps() {
        return List.of("demo.drift", "demo.burn", "demo.fly");
    }

    @Override
    public int stepAt(EvasiveView view) {
        if (view.phase() != EvasiveView.Phase.PLOTTING) {
            return 2;
        }
        return view.course().fuel() > 0 ? 1 : 0;
    }

    @Override
    public List<KeyControl> keysFor(EvasiveView before, EvasiveAction action) {
        if (action instanceof EvasiveAction.SetBurn set) {
            Burn was = before.selectedBurn();
            if (set.across() != was.across()) {
                return List.of(set.across() < was.across() ? KeyControl.UP : KeyControl.DOWN);
            }
            return List.of(set.along() < was.along() ? KeyControl.LEFT : KeyControl.RIGHT);
        }
        return List.of(action instanceof EvasiveAction.Select ? KeyControl.NEXT : KeyControl.ACTION);
    }
}
