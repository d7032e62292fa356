package dogwatch.fx.games.fault;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.crew.CrewScreen;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.fault.FaultView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The briefing's demonstration, seen from the device: a module is described, asked about and repaired. */
final class FaultDemo implements Demo<CrewAction, FaultView> {
    private static final Clip CLIP = new Clip(3, 31, Skill.EXPERT, 1, 16);

    @Override
    public Clip clip() {
        return CLIP;
    }

    @Override
    public List<String> steps() {
        return List.of("demo.describe", "demo.ask", "demo.commit");
    }

    @Override
    public int stepAt(FaultView view) {
        if (view.tally().repaired() > 0 || requireNonNull(view.device()).order() != null) {
            return 2;
        }
        return view.notes().described() ? 1 : 0;
    }

    @Override
    public List<KeyControl> keysFor(FaultView before, CrewAction action) {
        return CrewScreen.keysFor(before, action);
    }
}
