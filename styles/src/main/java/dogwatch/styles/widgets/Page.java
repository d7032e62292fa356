package dogwatch.styles.widgets;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The frame that the menu screens share: a title bar with the way back, a body, and key hints. */
public class Page extends BorderPane {
    static final double BAR_HEIGHT = 56;

    /** For a body that is laid out for the whole width. */
    public Page(Look look, String titleKey, Region body, List<Hint> hints, Runnable back) {
        this(look, titleKey, body, hints, back, ZoomPane::magnifying);
    }

    public Page(
            Look look,
            String titleKey,
            Region body,
            List<Hint> hints,
            Runnable back,
            BiFunction<Look, Region, Region> lens) {
        setId(titleKey);
        Button leave = Buttons.plain(look, "back", "", back);
        leave.textProperty().bind(look.bindings().live(() -> look.withKey("back", KeyControl.BACK)));
        HBox top = topBar(look, Type.HEADING.label(look.text(titleKey), Tone.CAUTION));
        top.getChildren().addAll(Boxes.spring(), leave);
        body.setPadding(new Insets(Boxes.MARGIN / look.zoom()));
        body.setMaxWidth(ScaledRoot.WIDTH);
        body.setMinHeight(0);
        List<Hint> all = new ArrayList<>(hints);
        all.add(Hint.of(look, "hint.next", KeyControl.NEXT));
        all.add(Hint.of(look, "hint.back", KeyControl.BACK));
        setCenter(lens.apply(look, body));
        setTop(ZoomPane.reflowing(look, top));
        setBottom(Hint.scaledBar(look, all));
        // A filter, because a table would keep the key for itself.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.BACK)) {
                leave.fire();
            }
        });
    }

    /** What stands in for the ship's strip over a game that has no ship behind it. */
    public static Node strip(Look look, String textKey) {
        return topBar(look, Type.BODY.label(look.text(textKey), Tone.MUTED));
    }

    private static HBox topBar(Look look, Node words) {
        return Boxes.styled(Boxes.row(Boxes.MARGIN, new Wordmark(look), words), "bar");
    }
}
