package dogwatch.fx.overlay;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** A game's controls, with a cap for each key that lights up while the demonstration presses it. */
final class LitKeys extends VBox {

    static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    /** A hint with more keys than this shows one cap for them all. */
    private static final int MOST_CAPS = 4;

    private final Look look;
    private final Map<Label, Hint> caps = new LinkedHashMap<>();

    LitKeys(Look look, List<Hint> hints) {
        super(Boxes.GAP);
        this.look = look;
        for (Hint hint : hints) {
            FlowPane row = new FlowPane(Boxes.TIGHT, Boxes.TIGHT);
            if (Numbers.inRange(hint.controls().size(), 1, MOST_CAPS)) {
                hint.controls()
                        .forEach(control -> row.getChildren()
                                .add(cap(new Hint(
                                        look.bindings().live(() -> look.keyName(control)),
                                        hint.meaning(),
                                        List.of(control)))));
            } else {
                row.getChildren().add(cap(hint));
            }
            Label meaning = Type.BODY.label(hint.meaning());
            FlowPane.setMargin(meaning, new Insets(0, 0, 0, Boxes.TIGHT));
            row.getChildren().add(meaning);
            getChildren().add(row);
        }
    }

    private Label cap(Hint hint) {
        Label cap = Boxes.styled(new Label(hint.input().getValue()), "keycap");
        caps.put(cap, hint);
        return cap;
    }

    /** Lights the caps. One that stands for many keys shows the name of the one that is pressed. */
    void light(Predicate<KeyControl> lit) {
        caps.forEach((cap, hint) -> {
            Optional<KeyControl> pressed = hint.controls().stream().filter(lit).findFirst();
            cap.pseudoClassStateChanged(LIT, pressed.isPresent());
            cap.setText(pressed.map(look::keyName).orElse(hint.input().getValue()));
        });
    }
}
