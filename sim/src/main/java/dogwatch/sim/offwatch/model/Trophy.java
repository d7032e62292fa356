package dogwatch.sim.offwatch.model;

/** The best win at one of the holodeck's games and difficulties. */
public record Trophy(String game, int difficulty, int score) {}
