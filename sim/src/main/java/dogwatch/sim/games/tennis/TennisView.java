package dogwatch.sim.games.tennis;

import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import java.util.List;

/**
 * The whole of a tennis match, as nothing in it is secret. Places are those of {@link TwoASide}.
 *
 * @param place the seat's own place
 * @param ticks the ticks since the phase began
 * @param server the server's place
 * @param angle the serve's angle, which swings until it is stopped
 * @param power the serve's power from 0 to 1, which also swings
 * @param hits the returns in this rally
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
    /** The phases of a match, in the order in which a point goes through them. */
    public enum Phase {
        CHOOSING,
        AIM,
        POWER,
        RALLY,
        POINT,
        OVER
    }

    /**
     * One side's score, meter and statistics.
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

    /** An event in the match. The place is whoever did it or, for a point, the leader of the side that won it. */
    public record Event(What what, int place, Vec at) {}

    /** The kinds of event that a screen may react to. */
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

    /** Returns whether the seat times the current serve. A leader does so for a team-mate who has no seat. */
    public boolean serves(Seat seat) {
        return serving() && seating.inChargeOf(server).equals(seat);
    }

    /** Returns whether singles can be chosen. Two seats on the same side can only play doubles. */
    public boolean singlesOffered() {
        return !seating.seated(TwoASide.mateOf(0));
    }

    public Athlete athleteIn(int anyPlace) {
        return athletes.get(doubles ? anyPlace : TwoASide.sideOf(anyPlace));
    }
}
