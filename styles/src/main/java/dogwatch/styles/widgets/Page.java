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

/** The frame that the menu screens share: a title bar with a Back button, a body and key hints. */
public class Page extends BorderPane {

    private final Button leave;

    /** Creates a page whose body scrolls up and down in large text. */
    public Page(Look look, String titleKey, Region body, List<Hint> hints, Runnable back) {
        this(look, titleKey, wrapping(look, body), hints, back, ZoomPane::page);
    }

    public Page(
            Look look,
            String titleKey,
            Region body,
            List<Hint> hints,
            Runnable back,
            BiFunction<Look, Region, Region> lens) {
        setId(titleKey);
        leave = Buttons.plain(look, "back", "", back);
        renameBack(look, "back");
        HBox top = topBar(look, Type.HEADING.label(look.text(titleKey), Tone.CAUTION));
        top.getChildren().addAll(Boxes.spring(), leave);
        body.setPadding(new Insets(LargeText.on(look) ? LargeText.MARGIN : Boxes.MARGIN));
        body.setMaxWidth(ScaledRoot.WIDTH);
        body.setMinHeight(0);
        List<Hint> all = new ArrayList<>(hints);
        all.add(Hint.of(look, "hint.next", KeyControl.NEXT));
        all.add(Hint.of(look, "hint.back", KeyControl.BACK));
        setCenter(lens.apply(look, body));
        setTop(ZoomPane.reflowing(look, top));
        setBottom(Hint.scaledBar(look, all));
        // This is a filter because a table would otherwise consume the key.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.BACK)) {
                leave.fire();
            }
        });
    }

    /** A body that is a plain row is a set of columns, which in large text must be able to go under each other. */
    private static Region wrapping(Look look, Region body) {
        return LargeText.on(look) && body instanceof HBox row && !(row instanceof WrappingRow)
                ? Boxes.columns(row.getSpacing(), row.getChildren().toArray(Node[]::new))
                : body;
    }

    /** Gives the Back button other words, for a page on which it leads somewhere new. */
    public final void renameBack(Look look, String textKey) {
        leave.textProperty().bind(look.bindings().live(() -> look.withKey(textKey, KeyControl.BACK)));
    }

    /** Creates the top bar that replaces the ship's status strip over a game with no ship. */
    public static Node strip(Look look, String textKey) {
        return topBar(look, Type.BODY.label(look.text(textKey), Tone.MUTED));
    }

    private static HBox topBar(Look look, Node words) {
        HBox bar = Boxes.styled(Boxes.row(Boxes.MARGIN, words), "bar");
        if (!LargeText.on(look)) {
            bar.getChildren().add(0, new Wordmark(look));
        }
        return bar;
    }
}
