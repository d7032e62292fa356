package dogwatch.sim.games.gas;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;

/**
 * Gas Mix's tuning.
 *
 * @param cabins how many puzzles are dealt, one after the other
 * @param tries how many tries the match allows; a flush or an accident uses one up
 * @param nearEnough how many units a mix with no fuel may be off by, and still earn a partial result
 * @param parSeconds the time that earns all the marks for speed
 * @param speedWeight the share of the marks that is for speed; the rest is for opening few valves
 */
public record GasOptions(
        Puzzle puzzle,
        Waits waits,
        Handicaps handicaps,
        int cabins,
        int tries,
        int nearEnough,
        double parSeconds,
        double speedWeight) {
    public GasOptions {
        requireNonNull(puzzle, "puzzle is missing");
        requireNonNull(waits, "waits is missing");
        requireNonNull(handicaps, "handicaps is missing");
        Numbers.require("cabins", cabins, 1, 4);
        Numbers.require("tries", tries, 1, 6);
        Numbers.require("nearEnough", nearEnough, 0, 4);
        Numbers.require("parSeconds", parSeconds, 1, 60);
        Numbers.require("speedWeight", speedWeight, 0, 1);
    }

    /**
     * What is dealt.
     *
     * @param measures how many measures the dealer's solution draws
     * @param leastUnits the least gas that a cabin asks for
     * @param layered whether the two measures in a bottle may differ
     * @param dirtyShare the chance that a measure which can reach the scrubber has fuel in it
     * @param tanks how many holding tanks there are
     * @param crossover whether tank B can be emptied into tank A
     * @param scrubs how many times the scrubber can be used
     * @param cabinSpare how much more than its target the cabin takes before it bursts
     * @param aimlessTries how many runs of harmless moves at random must all fail, for a puzzle to be dealt
     */
    public record Puzzle(
            int bottles,
            int measures,
            int leastUnits,
            boolean layered,
            double dirtyShare,
            int tanks,
            boolean crossover,
            int tankSize,
            int scrubs,
            int cabinSpare,
            int aimlessTries) {
        public Puzzle {
            Numbers.require("tanks", tanks, 0, 2);
            Numbers.require("bottles", bottles, 3 + tanks, 5);
            Numbers.require("measures", measures, 2, 8);
            Numbers.require("leastUnits", leastUnits, 0, 4 * measures);
            Numbers.require("dirtyShare", dirtyShare, 0, 1);
            Numbers.require("tankSize", tankSize, 5, 9);
            Numbers.require("scrubs", scrubs, 1, 3);
            Numbers.require("cabinSpare", cabinSpare, 0, 4);
            Numbers.require("aimlessTries", aimlessTries, 0, 50);
        }
    }

    /** How many seconds the valves stay locked after each thing that can happen. */
    public record Waits(double flow, double flush, double accident, double delivery) {
        public Waits {
            Numbers.require("flow", flow, 0.1, 5);
            Numbers.require("flush", flush, 0.1, 10);
            Numbers.require("accident", accident, 0.1, 10);
            Numbers.require("delivery", delivery, 0.1, 5);
        }
    }

    /**
     * What the modifiers do at full intensity.
     *
     * @param readSeconds how long a jammed bottle's valve must be selected before its contents show
     * @param slowerFlow how much longer the gas takes to flow, as a share of the usual time
     * @param slowestLeak how many seconds a tank can be left alone under the faintest damage
     * @param fastestLeak the same under the worst damage
     * @param outageSeconds how long the forecast is off in each cycle
     */
    public record Handicaps(
            int jammedBottles,
            double readSeconds,
            double slowerFlow,
            double slowestLeak,
            double fastestLeak,
            int extraMeasures,
            double outageSeconds,
            double cycleSeconds) {
        public Handicaps {
            Numbers.require("jammedBottles", jammedBottles, 0, 5);
            Numbers.require("readSeconds", readSeconds, 0.1, 5);
            Numbers.require("slowerFlow", slowerFlow, 0, 4);
            Numbers.require("slowestLeak", slowestLeak, 1, 60);
            Numbers.require("fastestLeak", fastestLeak, 1, slowestLeak);
            Numbers.require("extraMeasures", extraMeasures, 0, 3);
            Numbers.require("cycleSeconds", cycleSeconds, 1, 60);
            Numbers.require("outageSeconds", outageSeconds, 0, cycleSeconds / 2);
        }

        public int jammedAt(double intensity) {
            return (int) Math.ceil(jammedBottles * intensity);
        }

        public int extraMeasuresAt(double intensity) {
            return (int) Math.ceil(extraMeasures * intensity);
        }

        public double leakSecondsAt(double intensity) {
            return Numbers.lerp(slowestLeak, fastestLeak, intensity);
        }
    }

    /** Returns how long the gas takes to flow, at an intensity of low power. */
    public double flowSeconds(double lowPower) {
        return waits.flow() * (1 + handicaps.slowerFlow() * lowPower);
    }

    static GasOptions at(int difficulty) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(new Puzzle(3, 3, 7, false, 0, 0, false, 8, 1, 3, 0), 2, 12);
            case 2 -> standard(new Puzzle(4, 3, 9, false, 0.6, 1, false, 8, 1, 3, 0), 2, 16);
            case 3 -> standard(new Puzzle(5, 5, 9, true, 0.5, 1, false, 7, 2, 3, 16), 1, 16);
            case 4 -> standard(new Puzzle(5, 6, 11, true, 0.5, 2, false, 7, 2, 3, 16), 1, 17);
            default -> standard(new Puzzle(5, 7, 18, true, 0.5, 2, true, 7, 2, 3, 16), 1, 17);
        };
    }

    private static GasOptions standard(Puzzle puzzle, int cabins, double parSeconds) {
        return new GasOptions(
                puzzle,
                new Waits(0.7, 1, 2.5, 1.5),
                new Handicaps(3, 0.8, 0.8, 9, 5, 2, 2, 5),
                cabins,
                3,
                2,
                parSeconds,
                0.6);
    }
}
