package dogwatch.fx.games.seal;

import dogwatch.fx.board.Demo;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.styles.input.KeyControl;
import java.util.List;

/** The demonstration in this game's briefing. */
final class SealDemo implements Demo<SealAction, SealView> {

    @Override
    public Clip clip() {
        return new Clip(2, 1, Skill.NOVICE, 3, 11.6);
    }

    @Override
    public List<String> steps() {
        return List.of("demo.worst", "demo.big", "demo.small");
    }

    @Override
    public int stepAt(SealView view) {
        SealView.Hold hold = view.hold();
        if (hold == null) {
            // A small weld is over too soon to read about, so its caption starts once only small leaks are left.
            return view.leaks().stream().anyMatch(leak -> leak.size() == SealView.Size.MAJOR) ? 0 : 2;
        }
        return hold.window() == null ? 2 : 1;
    }

    @Override
    public List<KeyControl> keysFor(SealView before, SealAction action) {
        return List.of();
    }

    @Override
    public List<KeyControl> keysHeld(SealView view) {
        SealView.Hold hold = view.hold();
        return view.leaks().stream()
                .filter(leak -> hold != null && leak.id() == hold.leak())
                .map(leak -> KeyControl.SLOTS.get(leak.slot()))
                .toList();
    }
}
