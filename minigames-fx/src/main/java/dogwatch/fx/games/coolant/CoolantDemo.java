package dogwatch.fx.games.coolant;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.ArrowKeys;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantAction;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The demonstration in this game's briefing. */
final class CoolantDemo implements Demo<CoolantAction, CoolantView> {
    /** The seconds in the green at which the second and the third caption take over. */
    private static final double RADIATOR_FROM = 1.5;

    private static final double STEADY_FROM = 5;

    @Override
    public Clip clip() {
        return new Clip(1, 38, Skill.NOVICE, 0, 12.5);
    }

    @Override
    public List<String> steps() {
        return List.of("demo.core", "demo.radiator", "demo.green", "demo.surge");
    }

    @Override
    public int stepAt(CoolantView view) {
        if (view.surge().count() > 0 || view.surge().state() == CoolantView.SurgeState.WARNING) {
            return 3;
        }
        double green = view.progress().greenSeconds();
        if (green < RADIATOR_FROM) {
            return 0;
        }
        return green < STEADY_FROM ? 1 : 2;
    }

    @Override
    public List<KeyControl> keysFor(CoolantView before, CoolantAction action) {
        CoolantAction.SetValves set = (CoolantAction.SetValves) action;
        return ArrowKeys.along(new Vec(
                set.secondary() - before.levers().secondary(), before.levers().primary() - set.primary()));
    }
}
