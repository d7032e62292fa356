package dogwatch.sim.games.restart;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;

/**
 * Cold Restart's tuning.
 *
 * @param controls how many controls each panel has
 * @param steps how many instructions the crew must carry out
 * @param mistakes the number of mistakes that ends the match
 * @param instructionSeconds how long each instruction lasts
 * @param ownShare the chance that an instruction is for its reader's own panel
 * @param parSeconds the time that earns all the marks for speed
 * @param speedWeight the share of the marks that is for speed; the rest is for making no mistake
 */
public record RestartOptions(
        int controls,
        Scaled steps,
        Scaled mistakes,
        Scaled instructionSeconds,
        double ownShare,
        Timing timing,
        Handicaps handicaps,
        double parSeconds,
        double speedWeight) {
    static final int FEWEST_SEATS = 2;
    static final int MOST_SEATS = 7;

    public RestartOptions {
        requireNonNull(steps, "steps is missing");
        requireNonNull(mistakes, "mistakes is missing");
        requireNonNull(instructionSeconds, "instructionSeconds is missing");
        requireNonNull(timing, "timing is missing");
        requireNonNull(handicaps, "handicaps is missing");
        Numbers.require("controls", controls, 4, 6);
        Numbers.require("ownShare", ownShare, 0, 1);
        Numbers.require("parSeconds", parSeconds, 1, 90);
        Numbers.require("speedWeight", speedWeight, 0, 1);
    }

    /** A number that grows with the crew. */
    public record Scaled(double forTwo, double perExtraSeat) {
        public Scaled {
            Numbers.require("forTwo", forTwo, 1, 100);
            Numbers.require("perExtraSeat", perExtraSeat, 0, 100);
        }

        double at(int seats) {
            return forTwo + perExtraSeat * (seats - FEWEST_SEATS);
        }

        int wholeAt(int seats) {
            return (int) Math.round(at(seats));
        }
    }

    /**
     * The short times of the game.
     *
     * @param restSeconds how long a dial or a slider must rest before it counts
     * @param gapSeconds the pause before a seat's next instruction
     * @param graceSeconds how long a control can still be used without a mistake after its instruction has ended
     * @param windowSeconds how long everyone has to press a starter key, from the first press
     * @param lockSeconds how long the starter keys are locked when they appear, and after a misfire
     */
    public record Timing(
            double restSeconds, double gapSeconds, double graceSeconds, double windowSeconds, double lockSeconds) {
        public Timing {
            Numbers.require("restSeconds", restSeconds, 0.1, 5);
            Numbers.require("gapSeconds", gapSeconds, 0, 5);
            Numbers.require("graceSeconds", graceSeconds, 0, 10);
            Numbers.require("windowSeconds", windowSeconds, 0.1, 5);
            Numbers.require("lockSeconds", lockSeconds, 0, 5);
        }
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param hiddenSeconds how long static hides each instruction while its clock runs
     * @param extraRestSeconds how much longer a dial or a slider must rest
     * @param crackedLabels how many labels on each panel have lost their first word
     * @param timeCut the share of each instruction's time that is taken away
     * @param swapChance the chance that two controls change places after a step on their panel
     */
    public record Handicaps(
            double hiddenSeconds, double extraRestSeconds, int crackedLabels, double timeCut, double swapChance) {
        public Handicaps {
            Numbers.require("hiddenSeconds", hiddenSeconds, 0, 5);
            Numbers.require("extraRestSeconds", extraRestSeconds, 0, 5);
            Numbers.require("crackedLabels", crackedLabels, 0, 4);
            Numbers.require("timeCut", timeCut, 0, 0.5);
            Numbers.require("swapChance", swapChance, 0, 1);
        }

        public int crackedLabelsAt(double intensity) {
            return (int) Math.ceil(crackedLabels * intensity);
        }
    }

    static RestartOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(4, new Scaled(10, 4), new Scaled(8, 1.2), 18, 2.0, 28);
            case 2 -> standard(5, new Scaled(12, 4.6), new Scaled(6, 1.2), 16, 1.8, 33);
            case 3 -> standard(6, new Scaled(16, 6), new Scaled(5, 1.2), 13, 1.6, 42);
            case 4 -> standard(6, new Scaled(19, 5.8), new Scaled(4, 1.2), 10.5, 1.4, 48);
            default -> standard(6, new Scaled(23, 6.6), new Scaled(5, 1.2), 8.5, 1.2, 55);
        };
    }

    private static RestartOptions standard(
            int controls,
            Scaled steps,
            Scaled mistakes,
            double instructionSeconds,
            double windowSeconds,
            double parSeconds) {
        return new RestartOptions(
                controls,
                steps,
                mistakes,
                new Scaled(instructionSeconds, 0.8),
                0.15,
                new Timing(0.6, 0.7, 4, windowSeconds, 1.5),
                new Handicaps(1.5, 1.2, 3, 0.2, 1),
                parSeconds,
                0.6);
    }
}
