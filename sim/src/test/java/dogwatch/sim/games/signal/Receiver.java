package dogwatch.sim.games.signal;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Verdict;
import java.util.List;

/** A match of Signal Tuning, with the moves that tests make on it. */
record Receiver(Match<SignalOptions, SignalAction, SignalView> match) {
    static final SignalGame GAME = new SignalGame();

    static Receiver at(int difficulty, long seed, List<Modifier> modifiers) {
        return new Receiver(Match.start(GAME, Setup.practice(GAME, difficulty, modifiers, seed, Player.HUMAN)));
    }

    static Receiver plain() {
        return at(3, 1, List.of());
    }

    static Receiver under(ModifierType type, double intensity) {
        return at(3, 1, List.of(Modifier.drill(type, intensity)));
    }

    SignalView view() {
        return match.view(Seat.FIRST);
    }

    Verdict tune(double frequency, double phase) {
        return match.act(Seat.FIRST, new SignalAction.Tune(frequency, phase));
    }

    /** Sits exactly on the scope's trace. */
    void follow(int ticks) {
        followOff(ticks, 0);
    }

    void followOff(int ticks, double degrees) {
        for (int tick = 0; tick < ticks; tick++) {
            DialPair trace = view().trace();
            tune(trace.frequency(), DialPair.wrap(trace.phase() + degrees));
            match.step();
        }
    }

    void rest(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            match.step();
        }
    }

    Result finish() {
        return match.runToEnd().result();
    }
}
