package dogwatch.sim.offwatch.model;

/**
 * Identifies one of the people aboard.
 *
 * @param console the name under which their console joined; empty for the host's own console
 * @param second whether they are that console's second player
 */
public record PersonId(String console, boolean second) {
    public static final String HOME = "";
    public static final PersonId FIRST = new PersonId(HOME, false);

    public PersonId partner() {
        return new PersonId(console, !second);
    }
}
