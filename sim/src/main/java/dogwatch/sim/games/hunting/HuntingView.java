package dogwatch.sim.games.hunting;

import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Quarry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the hunter sees. The view runs along with the chase, and positions are measured from its left edge.
 *
 * @param push how the keys are moving the hunter
 * @param secondsLeft the time left to answer an offer or to fire; 0 at any other stage
 * @param lastShot null before the first
 * @param loot what the quarry gives if it is brought down
 * @param end null until the hunt has ended by itself
 */
public record HuntingView(
        Stage stage,
        Animal animal,
        Runner hunter,
        double push,
        Range range,
        Meters meters,
        Gun gun,
        Sights sights,
        double secondsLeft,
        @Nullable Shot lastShot,
        List<Goods> loot,
        @Nullable End end) {
    public static final double WIDTH = 1206;

    /** The stages of a hunt. The hunter and the quarry move only during the chase. */
    public enum Stage {
        CHASE,
        /** The shot meter is full: shoot, or give up. */
        OFFER,
        AIM,
        /** The moment after a shot. */
        SHOT,
        OVER
    }

    /** Why a hunt is over. */
    public enum End {
        DOWN,
        LOST,
        SPOOKED,
        NO_AMMUNITION,
        GAVE_UP,
        NO_ANSWER,
        OUT_OF_TIME
    }

    /** Where the hunter is relative to the quarry. */
    public enum Zone {
        TOO_FAR,
        IN_RANGE,
        TOO_CLOSE
    }

    /** The position and rightward speed of the hunter or the quarry. */
    public record Runner(double x, double speed) {}

    /** The quarry's kind, motion and health. */
    public record Animal(Quarry quarry, Runner runner, int health, int fullHealth) {}

    /** The places between which the hunter is in range. They move with the quarry. */
    public record Range(double from, double to) {
        public Zone zoneOf(double x) {
            if (x < from) {
                return Zone.TOO_FAR;
            }
            return x > to ? Zone.TOO_CLOSE : Zone.IN_RANGE;
        }

        public double middle() {
            return (from + to) / 2;
        }
    }

    /** The levels of the three meters, each from 0 to 1. */
    public record Meters(double lose, double shot, double spook) {}

    /**
     * The weapon and its ammunition.
     *
     * @param chance the bullseye's share of the sweep
     */
    public record Gun(Item item, double chance, int leastDamage, int mostDamage, int roundsLeft, int roundsFired) {}

    /**
     * The sweeping sights. The bullseye extends to each side of 0 by the gun's chance.
     *
     * @param offset from -1 to 1
     * @param speed how much the offset changes in a second
     */
    public record Sights(double offset, double speed) {}

    /** A shot that was fired. A miss has a damage of 0. */
    public record Shot(double offset, int damage) {}

    public Zone zone() {
        return range.zoneOf(hunter.x());
    }
}
