package dogwatch.styles.input;

import dogwatch.sim.contract.Keys;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A key or gamepad button. All are delivered as key events, so code that handles keys handles gamepads too. */
public sealed interface Input {

    /** A key that JavaFX has a name for. */
    record Key(KeyCode code) implements Input {
        @Override
        public String spelling() {
            return Keys.of(code);
        }
    }

    /** A key that is known only by the letter that it types, such as an accented one. */
    record Letter(String text) implements Input {
        @Override
        public String spelling() {
            return text;
        }
    }

    /** A gamepad button. It is shifted, and has a second meaning, while the left trigger is held. */
    record Pad(PadButton button, boolean shifted) implements Input {
        @Override
        public String spelling() {
            return (shifted ? "pad_lt_" : "pad_") + Keys.of(button);
        }
    }

    /** A button of the second player's gamepad. It has no bindings of its own, but mirrors the first pad's. */
    record SecondPad(PadButton button) implements Input {
        @Override
        public String spelling() {
            return "second_pad_" + Keys.of(button);
        }
    }

    /** Creates a key event for an input that has no key code, with its spelling as the event's text. */
    default KeyEvent event(EventType<KeyEvent> type) {
        return new KeyEvent(type, "", spelling(), KeyCode.UNDEFINED, false, false, false, false);
    }

    /** Returns the input's name as it is written in the settings file. */
    String spelling();

    /** Returns the event's input, or empty if {@link MenuKeys} made it or the key has neither name nor letter. */
    static Optional<Input> of(KeyEvent event) {
        if (MenuKeys.made(event)) {
            return Optional.empty();
        }
        if (event.getCode() != KeyCode.UNDEFINED) {
            return Optional.of(new Key(event.getCode()));
        }
        return Stream.of(PadButton.values())
                .<Input>map(SecondPad::new)
                .filter(button -> button.spelling().equals(event.getText()))
                .findFirst()
                .or(() -> parse(event.getText()));
    }

    static Optional<Input> parse(String written) {
        String spelling = Normalizer.normalize(written, Normalizer.Form.NFC);
        Stream<Input> buttons = Stream.of(PadButton.values())
                .flatMap(button -> Stream.of(new Pad(button, false), new Pad(button, true)));
        return buttons.filter(button -> button.spelling().equalsIgnoreCase(spelling))
                .findFirst()
                .or(() -> Keys.parse(KeyCode.class, spelling.matches("\\d") ? "digit" + spelling : spelling)
                        .filter(code -> code != KeyCode.UNDEFINED)
                        .map(Key::new))
                .or(() -> spelling.matches("[^\\p{C}\\s]")
                        ? Optional.of(new Letter(spelling.toLowerCase(Locale.ROOT)))
                        : Optional.empty());
    }

    /** Returns whether this input clears a binding when the settings screen is waiting for a key. */
    default boolean clears() {
        return this instanceof Key key && key.code() == KeyCode.DELETE;
    }

    /** Returns whether a text field uses this input for typing or editing. */
    default boolean types() {
        if (this instanceof Key key) {
            KeyCode code = key.code();
            return !code.isFunctionKey() && code != KeyCode.ESCAPE && code != KeyCode.ENTER && code != KeyCode.TAB;
        }
        return this instanceof Letter;
    }
}
