package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.Numbers;

/** A chance in per cent: a base, plus an amount for each point of skill, minus an amount for each square. */
public record SkillCheck(int base, int perSkill, int perSquare) {
    static final int CERTAIN = 100;

    public SkillCheck {
        Numbers.require("base", base, 0, CERTAIN);
        Numbers.require("per_skill", perSkill, 0, CERTAIN);
        Numbers.require("per_square", perSquare, 0, CERTAIN);
    }

    int percent(int skill, int squares) {
        return Math.min(CERTAIN, base + perSkill * skill - perSquare * squares);
    }
}
