package dogwatch.sim.contract;

import java.util.Arrays;
import java.util.List;

/**
 * Words for a player, as a bundle key and its arguments, so that rules hold no language. A screen turns it into text.
 *
 * @param arguments each is a string or another message
 */
public record Message(String key, List<?> arguments) {
    private static final String LITERAL = "";

    public Message {
        arguments = arguments.stream()
                .map(argument -> argument instanceof Message ? argument : String.valueOf(argument))
                .toList();
    }

    /** Arguments are text, whole numbers or other messages; round a fraction before passing it. */
    public static Message of(String key, Object... args) {
        return new Message(key, Arrays.asList(args));
    }

    /** Returns a message of text that an author or a player wrote, which is shown as it is. */
    public static Message literal(String text) {
        return of(LITERAL, text);
    }

    /** Returns the message for a constant's name, whose key is {@code prefix.constant}. */
    public static Message name(String prefix, Enum<?> constant) {
        return of(prefix + "." + Keys.of(constant));
    }

    public boolean isLiteral() {
        return key.equals(LITERAL);
    }

    /** The arguments as strings. */
    public List<String> args() {
        return arguments.stream().map(String::valueOf).toList();
    }

    /** Whether the other message is one of the arguments, at any depth. */
    public boolean mentions(Message other) {
        return arguments.stream()
                .anyMatch(argument ->
                        argument instanceof Message inner && (inner.equals(other) || inner.mentions(other)));
    }

    /** Returns a form for logs and tests, or the text itself for a literal message. */
    @Override
    public String toString() {
        if (isLiteral()) {
            return String.join("", args());
        }
        return arguments.isEmpty() ? key : key + arguments;
    }
}
