package dogwatch.fx.board;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Verdict;
import dogwatch.styles.Look;
import java.util.function.Function;

/**
 * What a board works with.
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
        boolean controlled) {
    public static final double STATUS_WIDTH = 288;

    public Verdict act(A action) {
        return actions.apply(action);
    }

    public double intensity(ModifierType type) {
        return task.intensity(type);
    }
}
