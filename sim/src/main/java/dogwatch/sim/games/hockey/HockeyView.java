package dogwatch.sim.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.RecentEvents;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * All of the match, for nothing in it is secret. Places are those of {@link TwoASide}.
 *
 * @param place the seat's own
 * @param ticksLeft of a phase other than play
 * @param periodTicks what is left of the period
 * @param period from 1; the one after {@link #PERIODS} is sudden death
 * @param length the chosen place in the list of period lengths
 * @param benches for each side
 * @param fight the one under way, or just over
 * @param cup as it stands, which is after this match once that is played out; null in a friendly
 */
public record HockeyView(
        HockeyOptions options,
        TwoASide seating,
        int place,
        Phase phase,
        int ticksLeft,
        int period,
        int periodTicks,
        int length,
        List<Bench> benches,
        Ice ice,
        int fights,
        @Nullable Fight fight,
        @Nullable Cup cup,
        List<RecentEvents.Report<Event>> events) {
    public static final int PERIODS = 3;

    /** In the order of a usual match. */
    public enum Phase {
        TABLE,
        LINE_UP,
        FACE_OFF,
        PLAY,
        GOAL,
        GLOVES_OFF,
        FIGHT,
        EJECTION,
        HORN,
        OVER
    }

    /**
     * Everything that moves.
     *
     * @param skaters by place
     * @param goalies none once the nets are open
     */
    public record Ice(List<SkaterMotion> skaters, List<Goalie> goalies, Puck puck) {}

    /** The first boxer is the home side's. */
    public record Fight(List<Boxer> boxers) {}

    /** The ticks are what is left of the pose. */
    public record Boxer(int place, double health, Pose pose, int ticks) {}

    /** Only one on guard can start a blow. */
    public enum Pose {
        GUARD,
        JABBING,
        WINDING_UP,
        JABBED,
        SWUNG,
        BLOCKING,
        HURT,
        STAGGERED
    }

    /** The place is whoever did it, or for a hit, a punch or an ejection whoever took it. */
    public record Event(What what, int place, Vec at) {}

    /** What a screen may want to answer. */
    public enum What {
        PICKED,
        DROP,
        TOUCH,
        SLAP,
        BOARDS,
        SAVE,
        GOAL,
        LUNGE,
        SPIN,
        CHECK,
        KNOCKDOWN,
        FROZEN,
        OPEN_NETS,
        HORN,
        GLOVES_OFF,
        JAB,
        HAYMAKER,
        BLOCKED,
        EJECTED
    }

    public int side() {
        return TwoASide.sideOf(place);
    }

    public int goals(int side) {
        return benches.get(side).sheet().goals();
    }

    public Bench benchOf(int anyPlace) {
        return benches.get(TwoASide.sideOf(anyPlace));
    }

    /** Only for a place that is filled. */
    public Skater skaterIn(int anyPlace) {
        return options.team(TwoASide.sideOf(anyPlace))
                .roster()
                .get(benchOf(anyPlace).numberIn(anyPlace));
    }

    /** The place that a seat must fill next. */
    public OptionalInt vacancyOf(Seat seat) {
        for (int each = 0; phase == Phase.LINE_UP && each < TwoASide.PLACES; each++) {
            if (benchOf(each).numberIn(each) == Bench.NOBODY
                    && seating.inChargeOf(each).equals(seat)) {
                return OptionalInt.of(each);
            }
        }
        return OptionalInt.empty();
    }

    /** Whether the seat throws its side's punches. A leader does so for a team-mate who has no seat. */
    public boolean boxes(Seat seat) {
        return phase == Phase.FIGHT
                && seating.inChargeOf(requireNonNull(fight)
                                .boxers()
                                .get(TwoASide.sideOf(seating.placeOf(seat)))
                                .place())
                        .equals(seat);
    }

    /** Whether the length of the periods can still be changed. */
    public boolean opening() {
        return phase == Phase.LINE_UP && period == 1 && fights == 0;
    }
}
