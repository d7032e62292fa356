package dogwatch.sim.games.hockey;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The whole of a hockey match, as nothing in it is secret. Places are those of {@link TwoASide}.
 *
 * @param place the seat's own place
 * @param ticksLeft the ticks left in a phase other than play
 * @param periodTicks the ticks left in the period
 * @param period from 1; the one after {@link #PERIODS} is sudden death
 * @param length the chosen index in the list of period lengths
 * @param benches one for each side
 * @param fight the fight that is under way, or just over
 * @param cup the cup as it stands, including this match once it is finished; null in a friendly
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

    /** The phases of a match, in their usual order. */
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

    /** The two boxers in a fight, the home side's first. */
    public record Fight(List<Boxer> boxers) {}

    /** One skater in a fight. {@code ticks} is the time left in the pose. */
    public record Boxer(int place, double health, Pose pose, int ticks) {}

    /** A boxer's pose. Only a boxer on guard can start a move. */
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

    /** An event in the match. The place is whoever did it or, for a hit, punch or ejection, whoever took it. */
    public record Event(What what, int place, Vec at) {}

    /** The kinds of event that a screen may react to. */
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

    /** Returns the skater in a place, which must be filled. */
    public Skater skaterIn(int anyPlace) {
        return options.team(TwoASide.sideOf(anyPlace))
                .roster()
                .get(benchOf(anyPlace).numberIn(anyPlace));
    }

    /** Returns the place that a seat must fill next, if any. */
    public OptionalInt vacancyOf(Seat seat) {
        for (int each = 0; phase == Phase.LINE_UP && each < TwoASide.PLACES; each++) {
            if (benchOf(each).numberIn(each) == Bench.NOBODY
                    && seating.inChargeOf(each).equals(seat)) {
                return OptionalInt.of(each);
            }
        }
        return OptionalInt.empty();
    }

    /** Returns whether the seat controls its side's boxer. A leader does so for a team-mate who has no seat. */
    public boolean boxes(Seat seat) {
        return phase == Phase.FIGHT
                && seating.inChargeOf(requireNonNull(fight)
                                .boxers()
                                .get(TwoASide.sideOf(seating.placeOf(seat)))
                                .place())
                        .equals(seat);
    }

    /** Returns whether the length of the periods can still be changed. */
    public boolean opening() {
        return phase == Phase.LINE_UP && period == 1 && fights == 0;
    }
}
