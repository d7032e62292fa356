package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.Optional;

/** Plans a bot's defence against the ball. The more often moves have proved real, the more readily it reacts. */
final class DefencePlanner {
    private static final double FIRST_REAL = 0.5;

    /**
     * The bot reacts half the time when this share of moves is real. {@code DOUBT} is the range from never to always.
     */
    private static final double WORTH_A_BITE = 0.5;

    private static final double DOUBT = 0.5;
    private static final double LEAST_BITING = 0.05;
    private static final double MOST_BITING = 0.95;

    private final Rng rng;
    private final List<HabitEstimate> real = HabitEstimate.byFakes(FIRST_REAL);
    private int fakesBefore;

    DefencePlanner(Rng rng) {
        this.rng = rng;
    }

    /** Returns the bot's response, if any. Call it on every tick in which the bot sees an opponent with the ball. */
    Optional<Move> answer(HalfCourtView seen) {
        CourtPlayer handler = seen.handler();
        Move guise = handler.move().apparentMove();
        int ticks = seen.tick() - handler.since();
        if (guise != Move.SHOOT && guise != Move.PASS) {
            return Optional.empty();
        } else if (ticks == Move.TELL) {
            real.get(fakesBefore).learn(!handler.move().fake());
        } else if (ticks == 1) {
            fakesBefore = seen.ball().fakes();
            double share = fakesBefore == Possession.MOST_FAKES
                    ? 1
                    : real.get(fakesBefore).share();
            if (rng.chance(Numbers.clamp(WORTH_A_BITE + (share - WORTH_A_BITE) / DOUBT, LEAST_BITING, MOST_BITING))) {
                return Optional.of(guise == Move.SHOOT ? Move.BLOCK : Move.LANE);
            }
        }
        return Optional.empty();
    }
}
