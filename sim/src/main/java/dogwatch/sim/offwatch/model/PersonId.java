package dogwatch.sim.offwatch.model;

/**
 * One of the people aboard.
 *
 * @param console the name under which their console joined; empty at the console that keeps the voyage
 * @param second whether they are that console's second player
 */
public record PersonId(String console, boolean second) {
    public static final String HOME = "";
    public static final PersonId FIRST = new PersonId(HOME, false);

    public PersonId partner() {
        return new PersonId(console, !second);
    }
}
