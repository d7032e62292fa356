package dogwatch.stations.watch;

import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The bar under the panel: the panel's key hints, and the buttons for the ship's pace and the menu. */
final class BottomBar extends HBox {
    private final Look look;
    private final HBox hints = Boxes.growing(Boxes.row(Boxes.WIDE));
    private final Button pause;
    private final Button fast;

    BottomBar(Look look, StationActions actions) {
        super(Boxes.GAP);
        this.look = look;
        getStyleClass().addAll("bar", "dense");
        setAlignment(Pos.CENTER_LEFT);
        pause = button("watch-pause", actions::togglePause);
        fast = button("watch-fast", actions::fastForward);
        Button menu = button("watch-menu", actions::openMenu);
        menu.textProperty().bind(look.bindings().live(() -> look.withKey("watch.menu", KeyControl.BACK)));
        getChildren().addAll(hints, pause, fast, menu);
    }

    /** Takes the bar apart for large text, where the hints wrap and the buttons go under them. */
    Node enlarged() {
        HBox buttons = Boxes.row(
                Boxes.GAP, getChildren().subList(1, getChildren().size()).toArray(Node[]::new));
        return Boxes.styled(new VBox(Boxes.GAP, hints, buttons), "dense", "small-keys", "wrapped-bar");
    }

    void showHints(List<Hint> shown) {
        hints.getChildren().setAll(List.copyOf(Hint.bar(shown).getChildren()));
    }

    /** Updates the buttons. A shared ship has no pace to set, but a quiet spell can be skipped on any ship. */
    void show(ShipPace pace, boolean solo, boolean quiet) {
        pause.setText(look.withKey(pace == ShipPace.PAUSED ? "watch.resume" : "watch.pause", KeyControl.PAUSE));
        String fastKey = quiet ? "watch.skip" : "watch.fast";
        fast.setText(look.withKey(pace == ShipPace.FAST ? "watch.normal" : fastKey, KeyControl.SKIP_AHEAD));
        Boxes.show(pause, solo);
        Boxes.show(fast, solo || quiet);
    }

    private Button button(String id, Runnable action) {
        Button button = Boxes.unsqueezed(Buttons.plain(look, id, "", action));
        // Each has a key of its own, which leaves Tab to the cards.
        button.setFocusTraversable(false);
        return button;
    }
}
