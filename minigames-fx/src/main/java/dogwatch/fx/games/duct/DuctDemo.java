package dogwatch.fx.games.duct;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.crew.CrewScreen;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.duct.DuctView;
import dogwatch.sim.talk.CrewAction;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The briefing's demonstration, seen from the map: the crawler is found, and led through a shutter to a fault. */
final class DuctDemo implements Demo<CrewAction, DuctView> {
    private static final Clip CLIP = new Clip(2, 1, Skill.EXPERT, 0.5, 15);

    @Override
    public Clip clip() {
        return CLIP;
    }

    @Override
    public List<String> steps() {
        return List.of("demo.find", "demo.lead", "demo.mend");
    }

    @Override
    public int stepAt(DuctView view) {
        if (view.tally().mending() || view.tally().mended() > 0) {
            return 2;
        }
        return requireNonNull(view.guide()).marker() == null ? 0 : 1;
    }

    @Override
    public List<KeyControl> keysFor(DuctView before, CrewAction action) {
        return CrewScreen.keysFor(before, action);
    }
}
