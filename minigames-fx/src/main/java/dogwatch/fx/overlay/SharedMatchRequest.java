package dogwatch.fx.overlay;

import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.styles.Look;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A request to open, in the overlay, one seat of a match that the host runs. Its handler is told when the overlay closes, and is sent no recording. */
public record SharedMatchRequest<A, V>(
        SharedGame<?, A, V> game,
        MatchStatus first,
        List<MatchRequest.Stake> stakes,
        SharedMatchLink<A> link,
        ResultHandler handler) {
    /** An open shared match, which is given each status and view that the host sends. */
    public interface Display<V> {
        /** The view is null until the match has been dealt. */
        void show(MatchStatus status, @Nullable V view);

        void showLink(boolean up);
    }

    MatchFacts facts(Look look) {
        MatchRequest.Purpose purpose =
                game instanceof DeckGame ? MatchRequest.Purpose.VISIT : MatchRequest.Purpose.TASK;
        return new MatchFacts(
                game,
                first.context(),
                first.speed(),
                OptionalLong.empty(),
                purpose,
                look.texts().get(first.title()),
                stakes,
                handler,
                MatchRequest.Placing.USUAL,
                false);
    }
}
