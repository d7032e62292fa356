package dogwatch.app.manual;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.files.Resources;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.InputNames;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.Node;

/** The one-page card for each seat. In a card's Markdown, each code span lists controls, and becomes their keys. */
final class SeatCards {

    static final String FOLDER = "cards/";

    private static final List<String> SEATS =
            List.of("command", "engineering", "sensors", "life-support", "hand", "game-master", "phone");

    private SeatCards() {}

    static List<ManualPage> withKeys(Keymap keys, Texts texts) {
        return SEATS.stream()
                .map(seat -> card(FOLDER + seat + ".md", keys, texts))
                .toList();
    }

    private static ManualPage card(String path, Keymap keys, Texts texts) {
        Node document = Markdown.parse(Resources.read(SeatCards.class, path));
        for (Code controls : Markdown.all(document, Code.class)) {
            List<Optional<Input>> bound = Stream.of(controls.getLiteral().split(" "))
                    .map(name -> Keys.parse(KeyControl.class, name).orElseThrow())
                    .map(control -> keys.binding(control).anyKey())
                    .toList();
            controls.setLiteral(InputNames.of(bound, texts));
        }
        return ManualPage.of(path, document);
    }
}
