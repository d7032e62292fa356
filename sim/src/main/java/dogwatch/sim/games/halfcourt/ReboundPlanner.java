package dogwatch.sim.games.halfcourt;

import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.Optional;

/** Plans a bot's moves away from the ball. For a rebound it counters the move that it sees or expects. */
final class ReboundPlanner {
    private static final List<Move> MOVES = PlayerRole.OFF_BALL.moves();

    /** How many ticks before the ball comes down a jump is best begun. {@code LEAD} is for the other moves. */
    private static final int JUMP_LEAD = 18;

    private static final int LEAD = 14;
    private static final double GUESSING = 0.2;
    private static final double GAMBLING = 0.25;

    private final BotReflexes reflexes;
    private final Rng rng;
    private final List<HabitEstimate> habits =
            MOVES.stream().map(move -> new HabitEstimate(1.0 / MOVES.size())).toList();
    private Move planned = Move.REBOUND;
    private int error;
    private int plannedFor = -1;

    ReboundPlanner(BotReflexes reflexes) {
        this.reflexes = reflexes;
        rng = reflexes.rng();
    }

    Optional<Move> decide(HalfCourtView now, HalfCourtView seen) {
        Side side = now.charge().side();
        CourtPlayer opposite = seen.hooper(side.other(), seen.ball().post().other());
        Move theirs = opposite.move();
        boolean fresh = MOVES.contains(theirs) && seen.tick() - opposite.since() == 1;
        if (fresh && seen.stage().loose()) {
            MOVES.forEach(move -> habits.get(MOVES.indexOf(move)).learn(move == theirs));
        }
        if (seen.stage().loose() && now.stage().loose()) {
            return forRebound(now, theirs);
        } else if (fresh && theirs == Move.REBOUND && now.stage() == BallPhase.HELD) {
            return Optional.of(Move.SHOVE);
        }
        boolean passComing = seen.ball().side() != side
                && seen.handler().move() == Move.PASS
                && seen.tick() - seen.handler().since() == Move.TELL;
        return passComing && rng.chance(GAMBLING) ? Optional.of(Move.REBOUND) : Optional.empty();
    }

    private Optional<Move> forRebound(HalfCourtView now, Move theirs) {
        if (plannedFor != now.since()) {
            plannedFor = now.since();
            planned = rng.chance(GUESSING) ? rng.pick(MOVES) : expected().counter();
            error = reflexes.error();
        }
        Move move = MOVES.contains(theirs) ? theirs.counter() : planned;
        return now.ticksLeft() <= (move == Move.REBOUND ? JUMP_LEAD : LEAD) + error
                ? Optional.of(move)
                : Optional.empty();
    }

    /** Guesses the opponent's move at random, weighted by their habits, so that the bot is hard to exploit. */
    private Move expected() {
        double draw = rng.nextDouble();
        for (int index = 0; index < MOVES.size(); index++) {
            draw -= habits.get(index).share();
            if (draw < 0) {
                return MOVES.get(index);
            }
        }
        return Move.REBOUND;
    }
}
