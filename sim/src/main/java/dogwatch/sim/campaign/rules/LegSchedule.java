package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.scenario.Lane;

/**
 * The distance that a leg must make good. Stopping for an encounter or flying on weak engines costs days.
 *
 * @param onTime the kilometres below which the ship arrives a day late
 * @param early the kilometres from which it arrives a day early
 */
public record LegSchedule(int onTime, int early) {
    /** Shares of the distance that sound engines cover at cruising power. */
    private static final double ON_TIME_SHARE = 0.8;

    private static final double EARLY_SHARE = 1.3;
    private static final int ROUNDED_TO = 10;

    /** The id of the objective that stands for the schedule in a leg's scenario. */
    public static final String OBJECTIVE_ID = "~schedule";

    public static LegSchedule of(Way way) {
        return of(way.seconds(), way.lane());
    }

    public static LegSchedule of(long seconds, Lane lane) {
        double cruise = seconds * lane.pace();
        return new LegSchedule(rounded(cruise * ON_TIME_SHARE), rounded(cruise * EARLY_SHARE));
    }

    private static int rounded(double kilometres) {
        return (int) Math.round(kilometres / ROUNDED_TO) * ROUNDED_TO;
    }

    /** Returns how many days late a ship is that has made good that distance: from -1 to 2. */
    public int daysLate(double kilometres) {
        if (kilometres >= onTime) {
            return kilometres >= early ? -1 : 0;
        }
        return 2 * kilometres < onTime ? 2 : 1;
    }
}
