package dogwatch.sim.games.tennis;

import dogwatch.sim.engine.RecentEvents;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import java.util.List;

/**
 * All of the match, for nothing in it is secret. Places are those of {@link TwoASide}.
 *
 * @param place the seat's own
 * @param ticks since the phase began
 * @param server a place
 * @param angle the serve's, which swings until it is stopped
 * @param power the same, from 0 to 1
 * @param hits returns in this rally
 */
public record TennisView(
        TennisOptions options,
        TwoASide seating,
        int place,
        Phase phase,
        int ticks,
        boolean doubles,
        List<Tally> tallies,
        int server,
        double angle,
        double power,
        List<Athlete> athletes,
        Ball ball,
        int hits,
        List<RecentEvents.Report<Event>> events) {
    /** In the order of a point. */
    public enum Phase {
        CHOOSING,
        AIM,
        POWER,
        RALLY,
        POINT,
        OVER
    }

    /**
     * How one side stands.
     *
     * @param meter from 0 to 1
     * @param readied the shot that its next return will be
     */
    public record Tally(int points, double meter, Shot readied, int aces, int goodServes, int specials) {
        static final Tally FRESH = new Tally(0, 0, Shot.PLAIN, 0, 0, 0);

        public boolean full() {
            return meter >= 1;
        }

        Tally scoring(boolean ace, double charge) {
            return new Tally(
                    points + 1, Math.min(1, meter + charge), readied, aces + (ace ? 1 : 0), goodServes, specials);
        }

        Tally servingWell(double charge) {
            return new Tally(points, Math.min(1, meter + charge), readied, aces, goodServes + 1, specials);
        }

        Tally readying(Shot shot) {
            return new Tally(points, meter, shot, aces, goodServes, specials);
        }

        Tally spent() {
            return new Tally(points, 0, Shot.PLAIN, aces, goodServes, specials + 1);
        }
    }

    /** The place is whoever did it, or for a point the leader of the side that won it. */
    public record Event(What what, int place, Vec at) {}

    /** What a screen may want to answer. */
    public enum What {
        AIMED,
        SERVE,
        GOOD_SERVE,
        RETURN,
        CURVE,
        ZIG_ZAG,
        WALL,
        READIED,
        POINT,
        ACE,
        FAULT
    }

    public int side() {
        return TwoASide.sideOf(place);
    }

    public boolean serving() {
        return phase == Phase.AIM || phase == Phase.POWER;
    }

    /** A leader times the serve of a team-mate who has no seat. */
    public boolean serves(Seat seat) {
        return serving() && seating.inChargeOf(server).equals(seat);
    }

    /** Two who sit together can only play doubles. */
    public boolean singlesOffered() {
        return !seating.seated(TwoASide.mateOf(0));
    }

    public Athlete athleteIn(int anyPlace) {
        return athletes.get(doubles ? anyPlace : TwoASide.sideOf(anyPlace));
    }
}
