package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Seat;
import dogwatch.sim.games.RecentEvents;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A seat's view of the court. An opponent's fake shows as the real move until its tell.
 *
 * @param seatControls the players that each seat controls
 * @param since the tick at which the stage began
 * @param attempt the latest shot that was not blocked
 * @param slop how much this seat's bot is slowed
 */
public record HalfCourtView(
        Seat seat,
        List<SeatControl> seatControls,
        int tick,
        BallPhase stage,
        int since,
        Possession ball,
        List<CourtPlayer> players,
        Score tally,
        @Nullable ShotAttempt attempt,
        List<RecentEvents.Report<CourtEvent>> calls,
        int slop) {

    public SeatControl charge() {
        return seatControls.get(seat.index());
    }

    public CourtPlayer hooper(Side side, CourtSpot courtSpot) {
        return players.get(CourtPlayer.index(side, courtSpot));
    }

    public CourtPlayer handler() {
        return hooper(ball.side(), ball.post());
    }

    /** Returns whichever of this seat's players can make the move. */
    public Optional<CourtPlayer> maker(Move move) {
        return charge().maker(move, ball).map(courtSpot -> hooper(charge().side(), courtSpot));
    }

    /** Returns whether this seat's shot meter is running. */
    public boolean shooting() {
        return handler().move() == Move.SHOOT && maker(Move.SHOOT).isPresent();
    }

    /** Returns the message key for why this seat cannot make the move at the moment, or empty if it can. */
    public Optional<String> refusalKey(Move move) {
        Optional<CourtPlayer> maker = maker(move);
        boolean inPlay = stage == BallPhase.PASSED || stage == BallPhase.SHOT || stage.loose();
        if (maker.isEmpty()
                || !(stage == BallPhase.HELD
                        || (inPlay && PlayerRole.OFF_BALL.moves().contains(move)))) {
            return Optional.of("refused.not_now");
        } else if (move.apparentMove() == Move.SHOOT && !ball.cleared()) {
            return Optional.of("refused.take_back");
        } else if (move.fake() && ball.fakes() >= Possession.MOST_FAKES) {
            return Optional.of("refused.fakes");
        }
        return maker.get().move() == Move.STAND ? Optional.empty() : Optional.of("refused.busy");
    }

    /** Returns the ticks until the stage ends, for a stage that has a set length. */
    public int ticksLeft() {
        return since + stage.ticks(ball.post()) - tick;
    }
}
