package dogwatch.styles.widgets;

import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;

/** A question drawn inside the window. A real dialog would count as a loss of focus. */
public final class Prompt extends Panel {
    private static final double WIDTH = 600;

    private final List<Button> choices;

    /** The first choice must be the safe one, as it takes the focus. */
    public Prompt(String caption, String title, String detail, Button... choices) {
        super(caption, Type.TITLE.paragraph(title), Type.BODY.paragraph(detail));
        this.choices = List.of(choices);
        Boxes.show(getChildren().get(getChildren().size() - 1), !detail.isEmpty());
        FlowPane row = Boxes.flow(Boxes.WIDE, choices);
        row.setPadding(new Insets(Boxes.GAP, 0, 0, 0));
        Boxes.show(row, choices.length > 0);
        getChildren().add(row);
        getStyleClass().add("roomy");
        setMaxSize(WIDTH, USE_PREF_SIZE);
    }

    /** Adds a node between the text and the buttons. */
    public Prompt with(Node more) {
        getChildren().add(getChildren().size() - 1, more);
        return this;
    }

    public void focusSafeChoice() {
        (choices.isEmpty() ? this : choices.get(0)).requestFocus();
    }
}
