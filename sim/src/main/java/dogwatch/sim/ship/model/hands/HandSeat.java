package dogwatch.sim.ship.model.hands;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Compartment;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * One hand as a seat. While nobody holds it, the crew member behaves as the AI crew do.
 *
 * @param bot whether a bot stands in for a player, which happens only in a run that asks for it
 * @param charge what is left of the tool
 * @param call where Life support has asked them to be
 * @param jobsDone how many jobs they have finished, so that no two are dealt the same chores
 * @param takenAt when the seat last changed holder
 * @param busyAt when they last had work of their own
 * @param dealtAt when the director last gave them a round
 */
@RecordBuilder
public record HandSeat(
        HandId id,
        @Nullable String player,
        boolean bot,
        @Nullable Tool tool,
        int charge,
        @Nullable HandId carrying,
        @Nullable HandWork work,
        @Nullable Call call,
        @Nullable HandNews news,
        int jobsDone,
        long takenAt,
        long busyAt,
        long dealtAt,
        long longestIdleMillis)
        implements HandSeatBuilder.With {
    /** A request to go to a room, which stands until the given time. */
    public record Call(Compartment room, long until) {}

    static HandSeat free(HandId id) {
        return new HandSeat(id, null, false, null, 0, null, null, null, null, 0, 0, 0, 0, 0);
    }

    public boolean held() {
        return player != null || bot;
    }

    /** Returns the name that gets the credit. */
    public String holder() {
        return player == null ? id.crewName() : player;
    }

    /** Returns this seat handed to a player, or to the AI crew if the player is null. The tool stays with it. */
    public HandSeat handedTo(@Nullable String next, long now) {
        return new HandSeat(
                id, next, false, tool, charge, null, null, null, null, jobsDone, now, now, now, longestIdleMillis);
    }

    public HandSeat told(long now, HandNews.Kind kind, String key, Object... args) {
        return withNews(
                new HandNews(news == null ? 1 : news.number() + 1, now, kind, Message.of("hand.news." + key, args)));
    }

    public HandSeat emptyHanded() {
        return withTool(null).withCharge(0);
    }
}
