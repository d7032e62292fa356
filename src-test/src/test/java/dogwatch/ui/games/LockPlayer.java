package dogwatch.ui.games;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.lockpicking.LockpickingAction;
import dogwatch.sim.games.lockpicking.LockpickingGame;
import dogwatch.sim.games.lockpicking.LockpickingView;
import dogwatch.styles.input.KeyControl;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Works a lock with the shapes that the expert bot would try. */
public final class LockPlayer {
    private LockPlayer() {}

    static LockpickingView view(Match<?, ?, ?> match) {
        return (LockpickingView) match.view(Seat.FIRST);
    }

    static LockpickingAction next(Match<?, ?, ?> match) {
        Bot<LockpickingView, LockpickingAction> bot = new LockpickingGame()
                .bot(Skill.EXPERT, new Rng(match.recording().entries().size()));
        return Stream.generate(() -> bot.decide(view(match)))
                .flatMap(List::stream)
                .findFirst()
                .orElseThrow();
    }

    /** By keys, starting with the cursor on the first pin and the plan as the clip is. */
    public static void finish(Match<?, ?, ?> match, Consumer<KeyControl> tap) {
        List<Integer> planned = view(match).clip().values();
        while (!match.over()) {
            if (next(match) instanceof LockpickingAction.Try attempt) {
                for (int pin = 0; pin < planned.size(); pin++) {
                    int steps = attempt.bend().values().get(pin) - planned.get(pin);
                    Collections.nCopies(Math.abs(steps), steps > 0 ? KeyControl.UP : KeyControl.DOWN)
                            .forEach(tap);
                    tap.accept(KeyControl.RIGHT);
                }
                planned = attempt.bend().values();
                tap.accept(KeyControl.ACTION);
            } else {
                tap.accept(KeyControl.OPTION);
            }
        }
    }
}
