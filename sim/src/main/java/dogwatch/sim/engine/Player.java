package dogwatch.sim.engine;

/** Who fills a seat. */
public sealed interface Player {
    Player HUMAN = new Human();

    /** Acts from outside the match, through a console. */
    record Human() implements Player {}

    /** Played by the game's own bot. */
    record Computer(Skill skill) implements Player {}
}
