package dogwatch.sim.games.fault;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;

/**
 * Fault Isolation's tuning.
 *
 * @param wireRules how many rules of the page for wires are about the wires' symbols
 * @param plateRules how many rules of a page are about the maker's plate; the page for wires has one at most
 * @param mistakes the number of mistakes that fails
 * @param parSeconds the time that earns all the marks for speed
 * @param speedWeight the share of the marks that is for speed; the rest is for making no mistake
 */
public record FaultOptions(
        int modules,
        Sizes sizes,
        int wireRules,
        int plateRules,
        int mistakes,
        Handicaps handicaps,
        double parSeconds,
        double speedWeight) {
    public FaultOptions {
        requireNonNull(sizes, "sizes is missing");
        requireNonNull(handicaps, "handicaps is missing");
        Numbers.require("modules", modules, 2, 4);
        Numbers.require("wireRules", wireRules, 2, 3);
        Numbers.require("plateRules", plateRules, 0, 2);
        Numbers.require("mistakes", mistakes, 1, 4);
        Numbers.require("parSeconds", parSeconds, 1, 90);
        Numbers.require("speedWeight", speedWeight, 0, 1);
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param hiddenSeconds how long a module's marks stay hidden after it goes live
     * @param loadSeconds how long a page of the manual takes to appear
     * @param lockSeconds how long a repair or a mistake locks the device
     * @param longerPages how many pages have one more rule
     * @param lampChanges after how many of the repairs the lamps change
     */
    public record Handicaps(
            double hiddenSeconds, double loadSeconds, double lockSeconds, int longerPages, int lampChanges) {
        public Handicaps {
            Numbers.require("hiddenSeconds", hiddenSeconds, 0, 10);
            Numbers.require("loadSeconds", loadSeconds, 0, 10);
            Numbers.require("lockSeconds", lockSeconds, 0, 30);
            Numbers.require("longerPages", longerPages, 0, 4);
            Numbers.require("lampChanges", lampChanges, 0, 3);
        }

        public int longerPagesAt(double intensity) {
            return (int) Math.ceil(longerPages * intensity);
        }

        public int lampChangesAt(double intensity) {
            return (int) Math.ceil(lampChanges * intensity);
        }
    }

    static FaultOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(2, new Sizes(4, 3, 2), 2, 0, 22);
            case 2 -> standard(2, new Sizes(5, 4, 3), 2, 1, 28);
            case 3 -> standard(3, new Sizes(4, 3, 3), 3, 1, 38);
            case 4 -> standard(4, new Sizes(4, 3, 3), 3, 1, 48);
            default -> standard(4, new Sizes(5, 4, 3), 3, 2, 54);
        };
    }

    private static FaultOptions standard(int modules, Sizes sizes, int wireRules, int plateRules, double parSeconds) {
        return new FaultOptions(
                modules, sizes, wireRules, plateRules, 3, new Handicaps(3, 4, 16, 4, 3), parSeconds, 0.6);
    }
}
