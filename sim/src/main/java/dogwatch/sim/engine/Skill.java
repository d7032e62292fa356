package dogwatch.sim.engine;

/** How well a bot plays. The profiles are the same in every game; tune a game, never a profile. */
public enum Skill {
    /** Does nothing. The match runner handles this skill, so a game need not. */
    IDLE(new SkillProfile(0, 0, 0, 0, false)),
    /** Mashes the controls without looking. */
    RANDOM(new SkillProfile(0, 2.0, 0, 8, true)),
    NOVICE(new SkillProfile(0.45, 0.8, 0.03, 3.5, false)),
    EXPERT(new SkillProfile(0.25, 1.6, 0.01, 7, true));

    private static final int FIRST_EXPERT_DIFFICULTY = 4;

    @SuppressWarnings("ImmutableEnumChecker") // a record of primitives
    private final SkillProfile profile;

    Skill(SkillProfile profile) {
        this.profile = profile;
    }

    public SkillProfile profile() {
        return profile;
    }

    /** Returns the default opponent's skill for a difficulty. */
    public static Skill opponentAt(int difficulty) {
        return difficulty >= FIRST_EXPERT_DIFFICULTY ? EXPERT : NOVICE;
    }
}
