package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.RecentEvents;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Meal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The galley as the cook sees it. The order of the food behind the one on deck is hidden, and so is the wobble of a throw.
 *
 * @param ticksLeft of the choosing, or until the next ingredient is due
 * @param coming the next ingredient and the one on deck, where there are such
 * @param waiting how many have yet to enter, those two included
 * @param pan where its middle is
 * @param meal what the plate holds so far
 */
public record CookingView(
        CookingOptions options,
        Stage stage,
        int tick,
        int ticksLeft,
        List<Portion> chosen,
        List<Portion> coming,
        int waiting,
        double pan,
        List<Piece> flying,
        List<Finished> finished,
        @Nullable Meal meal,
        List<RecentEvents.Report<Event>> events) {
    /** How far the match has come. */
    public enum Stage {
        CHOOSING,
        FRYING,
        DONE
    }

    /**
     * One ingredient since it entered.
     *
     * @param cooked for how many seconds
     * @param plateBound whether this throw ends on the plate, so that it has stopped cooking
     */
    public record Piece(
            int id,
            Portion portion,
            CookingOptions.Food food,
            AirborneFood flight,
            double cooked,
            int tosses,
            boolean plateBound) {
        double secondsOver() {
            return cooked - food.cookSeconds();
        }

        public Doneness doneness(CookingOptions.Timing timing) {
            return Doneness.of(secondsOver(), timing);
        }
    }

    /** One that has reached the plate, or been lost to the fire. */
    public record Finished(Piece piece, boolean served) {}

    /** A kind of event. */
    public enum Happening {
        ENTERED,
        TOSSED,
        REBOUNDED,
        READY,
        CHARRED,
        SERVED,
        LOST
    }

    /** Something that has happened to a piece. */
    public record Event(Happening what, Piece piece) {}

    /** How many of these are still on the shelf. */
    public int left(Goods goods) {
        return goods.count() - Collections.frequency(chosen, Portion.of(goods));
    }

    /** The mark that the present choice would earn if it were cooked to perfection. */
    public int bestMark() {
        return new CookingGrader(options).bestMark(chosen);
    }

    public int mark() {
        return new CookingGrader(options).mark(chosen, meal == null ? 0 : meal.quality());
    }
}
