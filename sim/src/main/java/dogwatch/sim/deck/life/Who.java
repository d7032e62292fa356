package dogwatch.sim.deck.life;

/**
 * One of the people aboard.
 *
 * @param console the name under which their console joined; empty at the console that keeps the voyage
 * @param second whether they are that console's second player
 */
public record Who(String console, boolean second) {
    public static final String HOME = "";
    public static final Who FIRST = new Who(HOME, false);

    public Who partner() {
        return new Who(console, !second);
    }
}
