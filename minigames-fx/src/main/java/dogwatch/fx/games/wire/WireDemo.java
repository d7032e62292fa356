package dogwatch.fx.games.wire;

import dogwatch.fx.board.Demo;
import dogwatch.fx.instruments.ArrowKeys;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The demonstration in this game's briefing. */
final class WireDemo implements Demo<WireAction, WireView> {

    @Override
    public Clip clip() {
        return new Clip(1, 3, Skill.NOVICE, 0.5, 7.65);
    }

    @Override
    public List<String> steps() {
        return List.of("demo.pick", "demo.lead", "demo.plug");
    }

    @Override
    public int stepAt(WireView view) {
        WireView.Hold hold = view.hold();
        if (hold == null) {
            return view.tally().joined() == 0 ? 0 : 2;
        }
        if (hold.contact() != null) {
            return 2;
        }
        return view.wires().get(hold.colour()).cells().size() > 1 ? 1 : 0;
    }

    @Override
    public List<KeyControl> keysFor(WireView before, WireAction action) {
        if (action instanceof WireAction.Point point) {
            return ArrowKeys.along(point.cell().centre().minus(before.cursor().centre()));
        }
        return action instanceof WireAction.Grab || action instanceof WireAction.Release
                ? List.of(KeyControl.ACTION)
                : List.of();
    }
}
