package dogwatch.fx.games.signal;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.ArrowKeys;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.SignalAction;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The demonstration in this game's briefing. */
final class SignalDemo implements Demo<SignalAction, SignalView> {

    @Override
    public Clip clip() {
        return new Clip(1, 1, Skill.NOVICE, 0, 11.5);
    }

    @Override
    public List<String> steps() {
        return List.of("demo.peak", "demo.phase", "demo.hold");
    }

    @Override
    public int stepAt(SignalView view) {
        if (view.meter().green()) {
            return 2;
        }
        double off = Math.abs(view.trace().frequency() - view.dials().frequency());
        return off > view.tolerance().frequency() ? 0 : 1;
    }

    @Override
    public List<KeyControl> keysFor(SignalView before, SignalAction action) {
        SignalAction.Tune tune = (SignalAction.Tune) action;
        return ArrowKeys.along(new Vec(
                tune.frequency() - before.knobs().frequency(), before.knobs().phase() - tune.phase()));
    }
}
