package dogwatch.sim.games.cooking;

import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Meal;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The galley as the cook sees it. It hides the order of the food after the next two, and each throw's wobble.
 *
 * @param ticksLeft the ticks left for choosing, or until the next ingredient is due
 * @param coming the next two ingredients, or as many as are left
 * @param waiting how many have yet to enter, those two included
 * @param pan the position of the pan's middle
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
    /** The stages of a cooking match. */
    public enum Stage {
        CHOOSING,
        FRYING,
        DONE
    }

    /**
     * An ingredient that has entered the galley.
     *
     * @param cooked the seconds that it has cooked for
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

    /** A piece that has reached the plate, or been lost to the fire. */
    public record Finished(Piece piece, boolean served) {}

    /** The kinds of event. */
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

    /** Returns how many of the goods are still on the shelf. */
    public int left(Goods goods) {
        return goods.count() - Collections.frequency(chosen, Portion.of(goods));
    }

    /** Returns the mark that the chosen ingredients would earn if they were cooked perfectly. */
    public int bestMark() {
        return new CookingGrader(options).bestMark(chosen);
    }

    public int mark() {
        return new CookingGrader(options).mark(chosen, meal == null ? 0 : meal.quality());
    }
}
