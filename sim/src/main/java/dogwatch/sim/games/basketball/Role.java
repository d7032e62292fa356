package dogwatch.sim.games.basketball;

/** An athlete's place in a team. */
public enum Role {
    GUARD,
    WING,
    CENTRE
}
