package dogwatch.sim.engine;

/** A game that people at different consoles can play together. The host runs its match, and sends each seat its own view as JSON. */
public interface SharedGame<O, A, V> extends Game<O, A, V> {
    Class<V> viewType();

    /** Returns the most people who can play one match. */
    default int mostPeople() {
        return 2;
    }

    /** Returns the result as the seat with that last view sees it. A match's own result is that of its first seat. */
    default Result resultFor(V last, Result ofFirstSeat) {
        return ofFirstSeat;
    }
}
