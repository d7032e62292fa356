package dogwatch.sim.games.restart;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.stream.IntStream;

/** A control's name, as the places of its two words in the bundle's two lists. */
public record ControlName(int first, int second) {
    /** How many words each list has. That is enough for seven full panels in which no word comes twice. */
    public static final int WORDS = 48;

    private static final int MISSING = -1;

    /** Returns names in random order that share no word with each other or with those that are taken. */
    static List<ControlName> deal(List<ControlName> taken, Rng rng) {
        List<Integer> firsts = unused(taken.stream().map(ControlName::first).toList(), rng);
        List<Integer> seconds = unused(taken.stream().map(ControlName::second).toList(), rng);
        return IntStream.range(0, Math.min(firsts.size(), seconds.size()))
                .mapToObj(index -> new ControlName(firsts.get(index), seconds.get(index)))
                .toList();
    }

    private static List<Integer> unused(List<Integer> used, Rng rng) {
        return rng.shuffled(IntStream.range(0, WORDS)
                .filter(word -> !used.contains(word))
                .boxed()
                .toList());
    }

    /** Returns this name among three wrong ones. Each word comes twice, so the list does not show which name is right. */
    List<ControlName> amongLookalikes(Rng rng) {
        ControlName other = deal(List.of(this), rng).get(0);
        return rng.shuffled(
                List.of(this, other, new ControlName(first, other.second), new ControlName(other.first, second)));
    }

    ControlName withoutFirstWord() {
        return new ControlName(MISSING, second);
    }

    boolean lacksFirstWord() {
        return first == MISSING;
    }

    /** Returns whether a label with this name, which may be cracked, fits the name that was called. */
    boolean fits(ControlName called) {
        return second == called.second && (lacksFirstWord() || first == called.first);
    }

    Message words() {
        Message noun = Message.of("restart.second." + second);
        return lacksFirstWord()
                ? Message.of("restart.name.cracked", noun)
                : Message.of("restart.name", Message.of("restart.first." + first), noun);
    }
}
