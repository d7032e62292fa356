package dogwatch.sim.contract;

import java.util.Arrays;
import java.util.List;

/** Words for a player, as a bundle key and its arguments, so that rules hold no language. */
public record Message(String key, List<String> args) {
    public Message {
        args = List.copyOf(args);
    }

    /** Arguments are text or whole numbers; round a fraction before passing it. */
    public static Message of(String key, Object... args) {
        return new Message(key, Arrays.stream(args).map(String::valueOf).toList());
    }
}
