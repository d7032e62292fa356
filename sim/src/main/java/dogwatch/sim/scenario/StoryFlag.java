package dogwatch.sim.scenario;

/** A number that a story has set. */
public record StoryFlag(String name, double value) {}
