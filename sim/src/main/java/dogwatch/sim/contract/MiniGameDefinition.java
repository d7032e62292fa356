package dogwatch.sim.contract;

/** A game's entry in the catalogue. */
public record MiniGameDefinition(
        String type,
        String name,
        String description,
        Venue venue,
        DifficultyParams difficultyParams,
        Outcomes outcomes) {
    /** How a game scales with difficulty. Times are in seconds, and a base time of 0 means that there is no limit. */
    public record DifficultyParams(int baseTime, int timePerDifficulty, String complexityScaling) {}

    /** What each outcome means in the game's fiction. */
    public record Outcomes(String success, String partial, String failure) {
        public String of(Outcome outcome) {
            return switch (outcome) {
                case SUCCESS -> success;
                case PARTIAL -> partial;
                case FAILURE, ABORT -> failure;
            };
        }
    }

    public int timeLimit(int difficulty) {
        int stepsUp = Difficulty.check(difficulty) - Difficulty.MIN;
        return difficultyParams.baseTime() + difficultyParams.timePerDifficulty() * stepsUp;
    }
}
