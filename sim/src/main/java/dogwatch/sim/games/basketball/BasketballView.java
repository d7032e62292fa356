package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A seat's view of a basketball match, in which only future rolls are hidden.
 *
 * @param seatControls what each seat controls
 * @param waiting the seats that the match is waiting for
 * @param court the court as it was before the current event, while one is being played out
 * @param haze how far this seat's bot misjudges
 */
public record BasketballView(
        Seat seat,
        List<SeatControl> seatControls,
        List<Seat> waiting,
        Score score,
        Team turn,
        int turnsPlayed,
        Court court,
        @Nullable CourtEvent event,
        int deedTicks,
        SkillChecks chances,
        double haze) {

    public boolean choosing() {
        return score.target() == 0;
    }

    public SeatControl bench() {
        return seatControls.get(seat.index());
    }

    public boolean awaits(Seat who) {
        return event == null && waiting.contains(who);
    }
}
