package dogwatch.app.ui.lobby;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The button for one seat in the lobby, showing its emblem, its role and who holds it. */
final class SeatTile extends StackPane {
    private static final double FACE_WIDTH = 900;

    private final Button button;
    private final Label holder = Boxes.unsqueezed(Type.LEAD.label(""));

    SeatTile(Look look, String key, Tone tone, String name, String detail, Runnable take) {
        button = Boxes.styled(Buttons.plain(look, "seat-" + key, "", take), "seat");
        VBox words = new VBox(Boxes.TIGHT, Type.TITLE.label(name, tone), Type.NOTE.label(detail));
        words.setAlignment(Pos.CENTER_LEFT);
        button.setGraphic(Boxes.wide(
                Boxes.row(
                        Boxes.MARGIN,
                        look.sprite(Art.of(SeatTile.class, "seat-" + key).tinted(tone)),
                        words,
                        Boxes.spring(),
                        holder),
                FACE_WIDTH));
        button.setAccessibleText(name);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        getChildren().add(button);
        Boxes.growing(this);
    }

    void showHolder(String words) {
        holder.setText(words);
    }

    @Override
    public void requestFocus() {
        button.requestFocus();
    }
}
