package dogwatch.sim.offwatch.cup;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Numbers;

/**
 * One of a club's five skaters.
 *
 * @param skating speed and turning
 * @param hitting the reach of a lunge, its chance of a knockdown and its damage
 * @param toughness how slowly health drains, balance, and the power of a punch
 */
public record Skater(String name, Role role, int skating, int hitting, int toughness) {
    public static final int LEAST_SKILL = 1;
    public static final int MOST_SKILL = 9;
    private static final int LONGEST_NAME = 12;

    /** A skater's role. In order, they are best at skating, hitting and toughness. */
    public enum Role {
        FORWARD,
        DEFENCE,
        ENFORCER
    }

    public Skater {
        Numbers.require("the length of a name", name.length(), 1, LONGEST_NAME);
        requireNonNull(role);
        Numbers.require("skating", skating, LEAST_SKILL, MOST_SKILL);
        Numbers.require("hitting", hitting, LEAST_SKILL, MOST_SKILL);
        Numbers.require("toughness", toughness, LEAST_SKILL, MOST_SKILL);
    }

    /** Scales a skill to the range 0 to 1. */
    public static double share(int skill) {
        return (double) (skill - LEAST_SKILL) / (MOST_SKILL - LEAST_SKILL);
    }
}
