package dogwatch.sim.games.wire;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;

/**
 * Wire Reroute's tuning.
 *
 * @param boards how many boards are dealt in turn
 * @param swapSeconds how long a finished board stays in view before the next
 * @param shortsAllowed the most shorts that a success may have; one more is partial, and the next fails
 * @param partialShare the share of all circuits that earns a partial result at timeout
 */
public record WireOptions(
        Layout layout,
        int boards,
        double swapSeconds,
        int shortsAllowed,
        double partialShare,
        Scoring scoring,
        Handicaps handicaps) {
    /** There are this many colours, each with a symbol and a look-alike of that symbol. */
    public static final int MAX_PAIRS = 6;

    public WireOptions {
        requireNonNull(layout, "layout is missing");
        requireNonNull(scoring, "scoring is missing");
        requireNonNull(handicaps, "handicaps is missing");
        Numbers.require("boards", boards, 1, 4);
        Numbers.require("swapSeconds", swapSeconds, 0.1, 3);
        Numbers.require("shortsAllowed", shortsAllowed, 0, 5);
        Numbers.require("partialShare", partialShare, 0.1, 1);
    }

    /**
     * The shape of a board.
     *
     * @param fill the largest share of the cells that the dealt solution may cover
     * @param tangled whether a board is dealt again if the greedy way, shortest wire first, gets through it
     */
    public record Layout(int side, int pairs, int decoys, double fill, boolean tangled) {
        public Layout {
            Numbers.require("side", side, 4, 9);
            Numbers.require("pairs", pairs, 1, Math.min(MAX_PAIRS, side - 1));
            Numbers.require("decoys", decoys, 0, pairs);
            Numbers.require("fill", fill, 0.3, 1);
        }
    }

    /**
     * How a success is graded.
     *
     * @param parSeconds the time that earns all the marks for speed
     * @param speedWeight the share of the marks that is for speed; the rest is for short wiring
     * @param wasteLimit wire beyond par, as a share of par, that loses all the marks for short wiring
     * @param shortCost the share of the marks that each short takes away
     */
    public record Scoring(double parSeconds, double speedWeight, double wasteLimit, double shortCost) {
        public Scoring {
            Numbers.require("parSeconds", parSeconds, 1, 120);
            Numbers.require("speedWeight", speedWeight, 0, 1);
            Numbers.require("wasteLimit", wasteLimit, 0.05, 5);
            Numbers.require("shortCost", shortCost, 0, 1);
        }
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param lampRadius how many cells around the cursor stay fully lit
     * @param dimming the share of the light that is lost far from the cursor
     * @param looseSeconds how long a wire may stay loose under the faintest stress
     * @param looseSecondsLost how much of that time full stress takes away
     * @param refundSeconds the loose time that each newly laid cell wins back
     */
    public record Handicaps(
            int decoys,
            int burntCells,
            double lampRadius,
            double dimming,
            double looseSeconds,
            double looseSecondsLost,
            double refundSeconds,
            double scrambleEverySeconds,
            double scrambleSeconds) {
        public Handicaps {
            Numbers.require("decoys", decoys, 0, MAX_PAIRS);
            Numbers.require("burntCells", burntCells, 0, 4);
            Numbers.require("lampRadius", lampRadius, 0.5, 9);
            Numbers.require("dimming", dimming, 0, 0.9);
            Numbers.require("looseSeconds", looseSeconds, 1, 60);
            Numbers.require("looseSecondsLost", looseSecondsLost, 0, looseSeconds - 0.5);
            Numbers.require("refundSeconds", refundSeconds, 0, 2);
            Numbers.require("scrambleEverySeconds", scrambleEverySeconds, 1, 60);
            Numbers.require("scrambleSeconds", scrambleSeconds, 0, scrambleEverySeconds / 2);
        }
    }

    static WireOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(new Layout(5, 3, 0, 0.7, false), 2, 9);
            case 2 -> standard(new Layout(5, 4, 0, 0.8, false), 2, 11);
            case 3 -> standard(new Layout(6, 4, 1, 0.75, true), 2, 13);
            case 4 -> standard(new Layout(8, 6, 2, 0.7, true), 1, 11);
            default -> standard(new Layout(8, 6, 3, 0.7, true), 1, 12);
        };
    }

    private static WireOptions standard(Layout layout, int boards, double parSeconds) {
        Scoring scoring = new Scoring(parSeconds, 0.75, 0.4, 0.25);
        Handicaps handicaps = new Handicaps(3, 3, 1.5, 0.75, 6, 3, 0.15, 4, 1);
        return new WireOptions(layout, boards, 0.6, 1, 0.6, scoring, handicaps);
    }

    /** Returns the number of shorts that trips the breaker. */
    int fuses() {
        return shortsAllowed + 2;
    }
}
