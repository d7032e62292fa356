package dogwatch.fx.board;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Verdict;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;
import java.util.function.Function;

/**
 * The services and settings that a board is given.
 *
 * @param actions sends an action to the rules; {@link Board#show} has been called by the time it returns
 * @param controlled false while a bot or a replay is being watched
 */
public record BoardContext<A>(
        Look look,
        MiniGameContext task,
        Pieces pieces,
        Effects effects,
        Function<A, Verdict> actions,
        boolean controlled,
        LocalSeats<A> seating) {
    public static final double STATUS_WIDTH = 288;

    /** Creates a context for a single player, in the first seat. */
    public BoardContext(
            Look look,
            MiniGameContext task,
            Pieces pieces,
            Effects effects,
            Function<A, Verdict> actions,
            boolean controlled) {
        this(
                look,
                task,
                pieces,
                effects,
                actions,
                controlled,
                new LocalSeats<>(
                        controlled ? List.of(LocalPlayer.FIRST) : List.of(),
                        (seat, action) -> actions.apply(action),
                        1));
    }

    public Verdict act(Seat seat, A action) {
        return seating.actions().apply(seat, action);
    }

    /** Returns the name of the key that the seat's player uses for one of {@link LocalPlayer#CONTROLS}. */
    public String keyName(Seat seat, KeyControl control) {
        return look.keyName(seating.playerIn(seat).orElse(LocalPlayer.FIRST).own(control));
    }

    public Verdict act(A action) {
        return actions.apply(action);
    }

    public double intensity(ModifierType type) {
        return task.intensity(type);
    }
}
