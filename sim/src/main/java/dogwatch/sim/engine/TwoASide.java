package dogwatch.sim.engine;

import dogwatch.sim.contract.Numbers;

/**
 * How seats fill the four places of a game with two a side. Places 0 and 1 are the home side's, and 2 and 3 the
 * visitors'. The last seat leads the visitors, and the rules play any place that has no seat.
 */
public record TwoASide(int seats) {
    public static final int PLACES = 4;
    public static final int HOME = 0;
    public static final int AWAY = 1;

    public TwoASide {
        Numbers.require("the number of seats", seats, 2, PLACES - 1);
    }

    public static int sideOf(int place) {
        return place / 2;
    }

    public static int leaderOf(int side) {
        return 2 * side;
    }

    public static int mateOf(int place) {
        return place ^ 1;
    }

    /** Returns the direction along x, 1 or -1, in which a side attacks. The home side starts on the left. */
    public static int forward(int side) {
        return side == HOME ? 1 : -1;
    }

    public int placeOf(Seat seat) {
        return seat.index() == seats - 1 ? leaderOf(AWAY) : seat.index();
    }

    public boolean seated(int place) {
        return place == leaderOf(AWAY) || place < seats - 1;
    }

    /** Returns the seat that plays a place, or else the one that leads its side. */
    public Seat inChargeOf(int place) {
        if (sideOf(place) == AWAY) {
            return new Seat(seats - 1);
        }
        return seated(place) ? new Seat(place) : Seat.FIRST;
    }
}
