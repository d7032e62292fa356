package dogwatch.fx.games.restart;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.crew.CrewScreen;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.restart.RestartView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The briefing's demonstration: the last few instructions of a match, and then the ignition. */
final class RestartDemo implements Demo<CrewAction, RestartView> {
    private static final Clip CLIP = new Clip(3, 10, Skill.EXPERT, 25.5, 40.4);
    private static final int LAST_STEPS = 2;

    @Override
    public Clip clip() {
        return CLIP;
    }

    @Override
    public List<String> steps() {
        return List.of("demo.call", "demo.listen", "demo.ignite");
    }

    @Override
    public int stepAt(RestartView view) {
        if (view.starter() != null) {
            return 2;
        }
        return view.tally().steps() - view.tally().done() > LAST_STEPS ? 0 : 1;
    }

    @Override
    public List<KeyControl> keysFor(RestartView before, CrewAction action) {
        return CrewScreen.keysFor(before, action);
    }
}
