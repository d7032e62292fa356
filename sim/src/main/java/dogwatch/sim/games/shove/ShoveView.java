package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A seat's view of the table, in which only future rolls are hidden.
 *
 * @param seat whose view it is
 * @param stageTicks how long the die has tumbled or the pieces have slid
 * @param position as the seat whose turn it is sees it; while pieces slide, as it will be
 * @param roll the latest roll; 0 before the first
 * @param loser known from the moment of the last shove
 * @param haze how far this seat's bot misjudges
 */
public record ShoveView(
        Seat seat,
        GamePhase stage,
        int stageTicks,
        Seat turn,
        Position position,
        int roll,
        @Nullable Move last,
        int turnsPlayed,
        int mostTurns,
        Stakes stakes,
        @Nullable Seat loser,
        Opponent host,
        double haze) {
    public static final Seat SECOND = new Seat(1);

    public static Seat across(Seat seat) {
        return seat.equals(Seat.FIRST) ? SECOND : Seat.FIRST;
    }

    public boolean awaits(Seat who) {
        return turn.equals(who) && (stage == GamePhase.WAGER || stage == GamePhase.ROLL || stage == GamePhase.PLAN);
    }

    public Side side(Seat who) {
        return turn.equals(who) ? position.mover() : position.other();
    }

    /** Returns how the seat's purse has changed. A wager that is still open counts as lost. */
    public int change(Seat who) {
        if (loser != null) {
            return loser.equals(who) ? -stakes.wager() : stakes.wager();
        }
        return turnsPlayed == mostTurns ? 0 : -stakes.wager();
    }
}
