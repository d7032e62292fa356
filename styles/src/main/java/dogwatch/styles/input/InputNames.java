package dogwatch.styles.input;

import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** The on-screen names of keys and gamepad buttons. */
public final class InputNames {
    private static final List<Input> ARROWS = Stream.of(KeyCode.UP, KeyCode.DOWN, KeyCode.LEFT, KeyCode.RIGHT)
            .<Input>map(Input.Key::new)
            .toList();
    private static final String DIGITS = "1 2 3 4 5 6 7 8 9";
    private static final int SHORTEST_RANGE = 4;

    private InputNames() {}

    public static String of(Optional<Input> input, Texts texts) {
        return input.map(pressed -> of(pressed, texts)).orElseGet(() -> texts.get("key.none"));
    }

    public static String of(Input input, Texts texts) {
        if (input instanceof Input.Key key) {
            return texts.find("key." + key.spelling()).orElse(key.code().getName());
        } else if (input instanceof Input.Pad pad) {
            String button = texts.name("pad", pad.button());
            return pad.shifted() ? texts.get("pad.shifted", button) : button;
        }
        return input.spelling();
    }

    /** Returns the shortest name for a group of inputs. */
    public static String of(List<Optional<Input>> group, Texts texts) {
        List<Input> bound = group.stream().flatMap(Optional::stream).toList();
        if (bound.equals(ARROWS)) {
            return texts.get("key.arrows");
        }
        if (bound.size() == group.size()
                && bound.stream().allMatch(input -> input instanceof Input.Pad pad && pad.shifted())) {
            return texts.get(
                    "pad.shifted",
                    bound.stream()
                            .map(input -> texts.name("pad", ((Input.Pad) input).button()))
                            .collect(Collectors.joining()));
        }
        String names = group.stream().map(input -> of(input, texts)).collect(Collectors.joining(" "));
        return group.size() >= SHORTEST_RANGE && DIGITS.startsWith(names) ? "1-" + group.size() : names;
    }
}
