package dogwatch.app.ui.manual;

import dogwatch.app.manual.Manual;
import dogwatch.app.manual.Place;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.files.Resources;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.Wordmark;
import dogwatch.styles.widgets.ZoomPane;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/**
 * The manual's reader. It is laid out for the UI scale, and where the contents do not fit beside the page they take turns
 * with it. It is handed its keys, and never takes the focus, so whatever it covers is as the player left it.
 */
final class ManualScreen extends StackPane {

    private static final double CONTENTS_WIDTH = 320;
    private static final double WIDEST_PAGE = 1080;
    private static final double NARROWEST_PAGE = 720;

    /** A place that the player has left, and how far down its page they were. */
    private record Visit(Place place, double top) {}

    private final Look look;
    private final Manual manual;
    private final Runnable close;
    private final boolean sideBySide;
    private final ContentsList contents;
    private final ManualPagePane page;
    private final Label title = Type.BODY.label("");
    private final Button previous;
    private final BorderPane frame = new BorderPane();
    private final Deque<Visit> history = new ArrayDeque<>();

    private Place place;
    private boolean inContents;

    ManualScreen(Look look, Manual manual, Place first, Runnable printCards, Runnable close) {
        this.look = look;
        this.manual = manual;
        this.close = close;
        place = first;
        previous = button("manual-previous", look.text("back"), this::goBack);
        double room = ScaledRoot.WIDTH / look.zoom() - 2 * Boxes.MARGIN;
        sideBySide = room - CONTENTS_WIDTH >= NARROWEST_PAGE;
        contents = new ContentsList(look, manual, sideBySide ? CONTENTS_WIDTH : room, this::open, printCards);
        page = new ManualPagePane(
                look, Math.min(WIDEST_PAGE, sideBySide ? room - CONTENTS_WIDTH : room), this::open, printCards);

        StackPane middle = new StackPane(page.node());
        if (sideBySide) {
            frame.setLeft(contents.node());
        } else {
            middle.getChildren().add(contents.node());
        }
        frame.setTop(topBar());
        frame.setCenter(middle);
        frame.setMinSize(0, 0);
        setId("manual");
        setMinSize(0, 0);
        getStyleClass().addAll("ground", "manual");
        getStylesheets().add(Resources.find(ManualScreen.class, "reader.css").toExternalForm());
        getChildren().add(ZoomPane.reflowing(look, frame));
        show(first, OptionalDouble.empty());
    }

    private HBox topBar() {
        title.setId("manual-title");
        HBox bar = Boxes.styled(Boxes.row(Boxes.WIDE), "bar");
        if (sideBySide) {
            bar.getChildren().add(new Wordmark(look));
        }
        bar.getChildren()
                .addAll(Boxes.unsqueezed(Type.HEADING.label(look.text("manual"), Tone.CAUTION)), title, Boxes.spring());
        if (!sideBySide) {
            bar.getChildren()
                    .add(button("manual-show-contents", look.text("manual.contents"), () -> turnTo(!inContents)));
        }
        bar.getChildren()
                .addAll(previous, button("manual-close", look.withKey("manual.close", KeyControl.BACK), close));
        return bar;
    }

    private Button button(String id, String words, Runnable action) {
        Button button = Boxes.unsqueezed(Buttons.plain(look, id, words, action));
        button.setFocusTraversable(false);
        return button;
    }

    /** Acts on the first of a key's controls that means something here. */
    void press(List<KeyControl> controls) {
        // Keys can come faster than frames, and a page has no positions until it is laid out.
        applyCss();
        getScene().getRoot().layout();
        for (KeyControl control : controls) {
            if (navigate(control) || (inContents ? contents.press(control) : page.press(control))) {
                return;
            }
        }
    }

    private boolean navigate(KeyControl control) {
        if (control == KeyControl.BACK || control == KeyControl.MANUAL) {
            close.run();
        } else if (control == KeyControl.UNDO) {
            goBack();
        } else if (control == (inContents ? KeyControl.RIGHT : KeyControl.LEFT)) {
            turnTo(!inContents);
        } else {
            return false;
        }
        return true;
    }

    private void open(Place next) {
        history.push(new Visit(place, page.top()));
        show(next, OptionalDouble.empty());
    }

    private void goBack() {
        if (!history.isEmpty()) {
            Visit last = history.pop();
            show(last.place(), OptionalDouble.of(last.top()));
        }
    }

    private void show(Place next, OptionalDouble top) {
        place = next;
        title.setText(manual.page(next.page()).title());
        previous.setDisable(history.isEmpty());
        page.show(manual.page(next.page()), next.anchor(), top);
        contents.show(next);
        turnTo(false);
    }

    private void turnTo(boolean toContents) {
        inContents = toContents;
        contents.showCursor(toContents);
        contents.node().setVisible(sideBySide || toContents);
        page.node().setVisible(sideBySide || !toContents);
        frame.setBottom(Hint.lines(toContents ? contentsHints() : pageHints()));
    }

    private List<Hint> contentsHints() {
        return List.of(
                Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, "manual.hint.page", KeyControl.LOOK_UP, KeyControl.LOOK_DOWN),
                Hint.of(look, "manual.hint.open", KeyControl.CONFIRM),
                Hint.of(look, "manual.hint.text", KeyControl.RIGHT));
    }

    private List<Hint> pageHints() {
        return List.of(
                Hint.of(look, "manual.hint.scroll", KeyControl.UP, KeyControl.DOWN),
                Hint.of(look, "manual.hint.page", KeyControl.LOOK_UP, KeyControl.LOOK_DOWN),
                Hint.of(look, "manual.hint.contents", KeyControl.LEFT),
                Hint.of(look, "manual.hint.link", KeyControl.NEXT),
                Hint.of(look, "manual.hint.follow", KeyControl.CONFIRM),
                Hint.of(look, "manual.hint.previous", KeyControl.UNDO));
    }
}
