package dogwatch.sim.games.lockpicking;

import java.util.ArrayList;
import java.util.List;

/** The lock's answer to a try: how many values are on the right pin, belong on another, or belong on none. */
public record TryResult(int exact, int misplaced, int wrong) {
    /** Compares a guess with the secret. Each symbol of the secret matches at most one of the guess. */
    public static <T> TryResult of(List<T> secret, List<T> guess) {
        int exact = 0;
        List<T> unmatched = new ArrayList<>(secret);
        for (int place = 0; place < guess.size(); place++) {
            exact += secret.get(place).equals(guess.get(place)) ? 1 : 0;
            unmatched.remove(guess.get(place));
        }
        return new TryResult(exact, secret.size() - unmatched.size() - exact, unmatched.size());
    }
}
