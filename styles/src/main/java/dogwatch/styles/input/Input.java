package dogwatch.styles.input;

import dogwatch.sim.contract.Keys;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** One thing that a player can press. All of them travel as key events, so whatever answers a key answers a gamepad. */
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

    /** A button, which has a second meaning while the left trigger is held. */
    record Pad(PadButton button, boolean shifted) implements Input {
        @Override
        public String spelling() {
            return (shifted ? "pad_lt_" : "pad_") + Keys.of(button);
        }
    }

    /** A button of the second player's gamepad. It is never bound by itself, but does for them what the first pad's does. */
    record SecondPad(PadButton button) implements Input {
        @Override
        public String spelling() {
            return "second_pad_" + Keys.of(button);
        }
    }

    /** For what has no key code, and so travels under its spelling. */
    default KeyEvent event(EventType<KeyEvent> type) {
        return new KeyEvent(type, "", spelling(), KeyCode.UNDEFINED, false, false, false, false);
    }

    /** As it is written in the settings file. */
    String spelling();

    /** Empty for an event that {@link MenuKeys} made, and for a key that has neither name nor letter. */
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

    /** Whether it takes a binding away, while the settings wait for a key. */
    default boolean clears() {
        return this instanceof Key key && key.code() == KeyCode.DELETE;
    }

    /** Whether a text box has a use for it. */
    default boolean types() {
        if (this instanceof Key key) {
            KeyCode code = key.code();
            return !code.isFunctionKey() && code != KeyCode.ESCAPE && code != KeyCode.ENTER && code != KeyCode.TAB;
        }
        return this instanceof Letter;
    }
}
