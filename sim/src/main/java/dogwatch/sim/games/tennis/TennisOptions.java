package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The settings of a tennis match. Distances are in the units of {@link Court}, and angles are radians.
 *
 * @param rivalPace scales the speed and the reach of visitors that no person leads
 * @param waitSeconds how long the match waits to be begun
 */
public record TennisOptions(
        double rivalPace,
        int waitSeconds,
        Scoring scoring,
        Legs legs,
        Serves serves,
        Returns returns,
        Specials specials) {
    /** The visitors' pace at each difficulty. The first three are for a novice bot, and the others for an expert. */
    private static final List<Double> PACES = List.of(0.68, 0.84, 1.0, 0.85, 1.0);

    private static final Specials TAME_SPECIALS = new Specials(0.25, 0.25, 1.12, 330, 420, 0.3);

    /**
     * The special shots of both sides against an expert, who returns nearly every plain ball. They come often and can
     * beat anyone, so a weaker player still has a way to win points, and a strong one has something to fear.
     */
    private static final Specials WILD_SPECIALS = new Specials(1, 1, 1.3, 800, 650, 0.38);

    private static final double SLOWEST = 100;
    private static final double FASTEST = 2000;
    private static final double STEEPEST = 1;
    private static final double LONGEST_SECONDS = 10;
    private static final int LONGEST_WAIT = 300;

    /** The winning score. A side wins on reaching the target two ahead, or on reaching the cap. */
    public record Scoring(int target, int cap) {
        private static final int MOST = 21;

        public Scoring {
            Numbers.require("target", target, 1, MOST);
            Numbers.require("cap", cap, target, MOST);
        }

        public boolean wins(int points, int against) {
            return points >= cap || (points >= target && points - against >= 2);
        }
    }

    /** The players' speed, and their reach to each side. */
    public record Legs(double speed, double singlesReach, double doublesReach) {
        public Legs {
            Numbers.require("speed", speed, 1, FASTEST);
            Numbers.require("singles_reach", singlesReach, 1, Court.HALF_WIDTH / 2);
            Numbers.require("doubles_reach", doublesReach, 1, Court.HALF_WIDTH / 2);
        }
    }

    /**
     * The settings for serves. The arrow and the gauge each swing there and back in their given seconds.
     *
     * @param goodPower the share of the gauge from which a serve is good
     * @param clockSeconds the time allowed for each part, after which the point is lost
     */
    public record Serves(
            double widest,
            double aimSeconds,
            double powerSeconds,
            double slowest,
            double fastest,
            double goodPower,
            double clockSeconds) {
        public Serves {
            Numbers.require("widest", widest, 0, STEEPEST);
            Numbers.require("aim_seconds", aimSeconds, Ticks.SECONDS, LONGEST_SECONDS);
            Numbers.require("power_seconds", powerSeconds, Ticks.SECONDS, LONGEST_SECONDS);
            Numbers.require("slowest", slowest, SLOWEST, FASTEST);
            Numbers.require("fastest", fastest, slowest, FASTEST);
            Numbers.require("good_power", goodPower, 0, 1);
            Numbers.require("clock_seconds", clockSeconds, Ticks.SECONDS, LONGEST_SECONDS);
        }

        double angleAt(int ticks) {
            return Numbers.lerp(-widest, widest, swing(ticks, aimSeconds));
        }

        double powerAt(int ticks) {
            return swing(ticks, powerSeconds);
        }

        private static double swing(int ticks, double seconds) {
            return 1 - Math.abs(1 - 2 * (Ticks.toSeconds(ticks) / seconds % 1));
        }
    }

    /**
     * The settings for returns. Each is faster than the last, and in time the rackets shrink, so every rally ends.
     *
     * @param widest the angle off the racket's very tip
     */
    public record Returns(double widest, double firstSpeed, double gain, double topSpeed, int tiringAfter) {
        private static final int LONGEST_RALLY = 50;

        public Returns {
            Numbers.require("widest", widest, 0, STEEPEST);
            Numbers.require("first_speed", firstSpeed, SLOWEST, FASTEST);
            Numbers.require("gain", gain, 0, FASTEST);
            Numbers.require("top_speed", topSpeed, firstSpeed, FASTEST);
            Numbers.require("tiring_after", tiringAfter, 1, LONGEST_RALLY);
        }
    }

    /**
     * The settings for special shots, whose meter runs from 0 to 1.
     *
     * @param boost scales a special shot's speed
     * @param curve a curve's sideways acceleration, in units a second squared
     * @param weave the speed of a zig-zag to either side
     */
    public record Specials(
            double forGoodServe, double forPoint, double boost, double curve, double weave, double legSeconds) {
        public Specials {
            Numbers.require("for_good_serve", forGoodServe, 0, 1);
            Numbers.require("for_point", forPoint, 0, 1);
            Numbers.require("boost", boost, 1, 2);
            Numbers.require("curve", curve, 0, FASTEST);
            Numbers.require("weave", weave, 0, FASTEST);
            Numbers.require("leg_seconds", legSeconds, Ticks.SECONDS, LONGEST_SECONDS);
        }
    }

    public TennisOptions {
        Numbers.require("rival_pace", rivalPace, 0, 1);
        Numbers.require("wait_seconds", waitSeconds, 1, LONGEST_WAIT);
        Stream.of(scoring, legs, serves, returns, specials).forEach(Objects::requireNonNull);
    }

    static TennisOptions at(int difficulty) {
        return new TennisOptions(
                PACES.get(Difficulty.index(difficulty)),
                60,
                new Scoring(7, 11),
                new Legs(330, 52, 36),
                new Serves(0.6, 1.8, 1.2, 400, 780, 0.85, 8),
                new Returns(0.72, 560, 45, 1250, 14),
                Skill.opponentAt(difficulty) == Skill.EXPERT ? WILD_SPECIALS : TAME_SPECIALS);
    }

    /** Returns the options for two people playing each other on equal terms. */
    TennisOptions betweenRivals() {
        return new TennisOptions(1, waitSeconds, scoring, legs, serves, returns, specials);
    }
}
