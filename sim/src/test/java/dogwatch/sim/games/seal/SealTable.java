package dogwatch.sim.games.seal;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** A match of Pressure Seal with a person in the seat. */
final class SealTable {
    static final SealGame GAME = new SealGame();
    static final Comparator<Leak> WORST_FIRST = Comparator.comparingDouble(leak -> -leak.drainPerSecond());
    static final Comparator<Leak> OLDEST_FIRST = Comparator.comparingInt(Leak::id);

    final Match<SealOptions, SealAction, SealView> match;

    SealTable(int difficulty, long seed, List<Modifier> modifiers) {
        this(Setup.practice(GAME, difficulty, modifiers, seed, Player.HUMAN));
    }

    SealTable(Setup<SealOptions> setup) {
        match = Match.start(GAME, setup);
    }

    static SealTable at(int difficulty, Modifier... modifiers) {
        return new SealTable(difficulty, 1, List.of(modifiers));
    }

    SealView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(SealAction action) {
        return match.act(Seat.FIRST, action);
    }

    void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match.step();
        }
    }

    Leak first(Size size) {
        return view().leaks().stream()
                .filter(leak -> leak.size() == size)
                .findFirst()
                .orElseThrow();
    }

    boolean open(Leak leak) {
        return view().leaks().stream().anyMatch(other -> other.id() == leak.id());
    }

    void press(Leak leak) {
        act(new SealAction.PressAt(leak.at().x(), leak.at().y()));
    }

    /** Holds until the leak seals by itself, with no try at timing. */
    void seal(Leak leak) {
        press(leak);
        SealView.Hold hold = view().hold();
        run((hold.window() == null ? hold.closeTicks() : hold.window().lastTick() + 1) - hold.ticks());
    }

    /** Seals the wanted leaks in that order, until the match ends or the given number of them is left. */
    void sealAll(Comparator<Leak> order, Predicate<Leak> wanted, int leave) {
        while (!match.over()) {
            SealView view = view();
            if (view.tally().majorsLeft() + view.tally().minorsLeft() <= leave) {
                return;
            }
            view.leaks().stream()
                    .filter(leak -> leak.size() != Size.HOLLOW && wanted.test(leak))
                    .min(order)
                    .ifPresentOrElse(this::seal, () -> run(1));
        }
    }

    Result play(Comparator<Leak> order) {
        sealAll(order, leak -> true, 0);
        return result();
    }

    Result result() {
        return match.ending().orElseThrow().result();
    }
}
