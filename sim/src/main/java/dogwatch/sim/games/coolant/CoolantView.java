package dogwatch.sim.games.coolant;

import java.util.List;

/**
 * The coolant panel. Temperatures are degrees from 0 to 100, and heat is degrees a second.
 *
 * @param levers where the player has set the valves
 * @param valves how far they are open, which trails the levers under damage; see {@link Valves#flows()}
 * @param forecast the load from now on, one sample every {@link #FORECAST_STEP_SECONDS}, without surges
 * @param graceSeconds how long until the reactor starts to make heat
 */
public record CoolantView(
        Valves levers,
        Valves valves,
        Core core,
        Loop loop,
        Pump pump,
        List<Double> forecast,
        Surge surge,
        Progress progress,
        double graceSeconds) {
    public static final double FORECAST_STEP_SECONDS = 0.25;
    public static final int FORECAST_SAMPLES = 25;

    /**
     * The core's gauge.
     *
     * @param temperature as the needle shows it, with any jitter
     * @param inGreen whether the rules are counting green time; this never jitters
     * @param heating all the heat being made: load, surge and runaway
     * @param cooling the heat that the primary is taking away
     * @param spike how near a spike is to failing the match, from 0 to 1
     */
    public record Core(
            double temperature,
            TemperatureBand green,
            boolean inGreen,
            double heating,
            double cooling,
            double spikeTemperature,
            double spike) {}

    /**
     * The secondary loop's gauge.
     *
     * @param temperature as the needle shows it, with any jitter
     * @param efficiency the share of the primary's cooling that the loop's state allows
     */
    public record Loop(double temperature, TemperatureBand working, LoopState state, double efficiency) {}

    /** Where the secondary loop stands against its working band. */
    public enum LoopState {
        ICING,
        WORKING,
        BOILING
    }

    /**
     * The pump's power, which sets the scales on the two levers.
     *
     * @param strength 1, or less under low power
     * @param primaryPower the core heat that the primary removes with all of the flow and a working loop
     * @param ventPower the core heat that the secondary sheds with all of the flow
     */
    public record Pump(double strength, double primaryPower, double ventPower) {}

    /**
     * The surge alarm.
     *
     * @param seconds until the surge starts (warning) or ends (surging); 0 when calm
     * @param heat what a surge adds
     * @param length how many seconds one lasts
     * @param count how many have started
     */
    public record Surge(SurgeState state, double seconds, double heat, double length, int count) {}

    /** The state of the surge alarm. Every surge is announced before it starts. */
    public enum SurgeState {
        CALM,
        WARNING,
        SURGING
    }

    /** Seconds in the green so far, and how many earn a partial result and a success. */
    public record Progress(double greenSeconds, double partialSeconds, double neededSeconds) {}

    public CoolantView {
        forecast = List.copyOf(forecast);
    }
}
