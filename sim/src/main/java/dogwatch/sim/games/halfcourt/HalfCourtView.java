package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.RecentEvents;
import dogwatch.sim.engine.Seat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The court. An opponent's fake shows as the real thing until its tell.
 *
 * @param charges one for each seat
 * @param since the tick at which the stage began
 * @param attempt the latest shot that was not blocked
 * @param slop how much this seat's bot is slowed
 */
public record HalfCourtView(
        Seat seat,
        List<SeatControl> charges,
        int tick,
        BallPhase stage,
        int since,
        Possession ball,
        List<CourtPlayer> hoopers,
        Score tally,
        @Nullable ShotAttempt attempt,
        List<RecentEvents.Report<CourtEvent>> calls,
        int slop) {

    public SeatControl charge() {
        return charges.get(seat.index());
    }

    public CourtPlayer hooper(Side side, CourtSpot post) {
        return hoopers.get(CourtPlayer.index(side, post));
    }

    public CourtPlayer handler() {
        return hooper(ball.side(), ball.post());
    }

    /** Whichever of this seat's players has that among their moves. */
    public Optional<CourtPlayer> maker(Move move) {
        return charge().maker(move, ball).map(post -> hooper(charge().side(), post));
    }

    /** Whether this seat's meter is running. */
    public boolean shooting() {
        return handler().move() == Move.SHOOT && maker(Move.SHOOT).isPresent();
    }

    /** The key of the words that say why this seat cannot make that move just now. */
    public Optional<String> objection(Move move) {
        Optional<CourtPlayer> maker = maker(move);
        boolean inPlay = stage == BallPhase.PASSED || stage == BallPhase.SHOT || stage.loose();
        if (maker.isEmpty()
                || !(stage == BallPhase.HELD
                        || (inPlay && PlayerRole.OFF_BALL.moves().contains(move)))) {
            return Optional.of("refused.not_now");
        } else if (move.guise() == Move.SHOOT && !ball.cleared()) {
            return Optional.of("refused.take_back");
        } else if (move.fake() && ball.fakes() >= Possession.MOST_FAKES) {
            return Optional.of("refused.fakes");
        }
        return maker.get().move() == Move.STAND ? Optional.empty() : Optional.of("refused.busy");
    }

    /** Until the stage ends, for one that has a set length. */
    public int ticksLeft() {
        return since + stage.ticks(ball.post()) - tick;
    }
}
