package dogwatch.app.ui.offwatch;

import dogwatch.app.ui.window.Console;
import dogwatch.fx.board.GameView;
import dogwatch.fx.overlay.Covers;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.MenuKeys;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The menu of the games at one place on the deck, each with its cover picture. */
final class PlaceMenu {
    private static final double COVER_WIDTH = 216;
    /** The width that each tile adds to its cover: the button's padding and the gap to the next tile. */
    private static final double AROUND_A_TILE = 52;

    private static final double AROUND_THE_ROW = 64;
    private static final int MOST_COLUMNS = 5;

    /** One game in the menu. The note is shown under the name, and may be empty. */
    record Entry(String type, GameView<?, ?> view, String name, String note, Runnable choose) {}

    private PlaceMenu() {}

    static void open(Console console, Look look, String place, List<Entry> entries) {
        Button back = Buttons.plain(look, "no-visit", look.withKey("back", KeyControl.BACK), console::dismissQuestion);
        Button[] tiles =
                entries.stream().map(entry -> tile(console, look, entry)).toArray(Button[]::new);
        Prompt prompt = new Prompt(look.text("deck.strip"), place, look.text("deck.which"), tiles);
        prompt.getChildren().add(back);
        prompt.setMaxWidth(Math.min(tiles.length, MOST_COLUMNS) * (COVER_WIDTH + AROUND_A_TILE) + AROUND_THE_ROW);
        MenuKeys.admitSecondPlayer(prompt, look.bindings());
        console.ask(prompt, console::dismissQuestion);
    }

    private static Button tile(Console console, Look look, Entry entry) {
        VBox face = new VBox(
                Boxes.GAP,
                Covers.of(look, entry.view(), COVER_WIDTH),
                Type.HEADING.label(entry.name()),
                Type.NOTE.label(entry.note()));
        face.setPadding(new Insets(Boxes.GAP, 0, Boxes.GAP, 0));
        Button tile = console.answerButton("pastime-" + entry.type(), "", entry.choose());
        tile.setGraphic(Boxes.wide(face, COVER_WIDTH));
        tile.setAccessibleText(entry.name());
        return tile;
    }
}
