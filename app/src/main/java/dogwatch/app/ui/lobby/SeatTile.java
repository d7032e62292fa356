package dogwatch.app.ui.lobby;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The button for one seat in the lobby, showing its emblem, its role and who holds it. */
final class SeatTile extends StackPane {
    private static final double FACE_WIDTH = 900;

    /** The width of the content of a tile that shares its row with another. */
    static final double HALF_WIDTH = 412;

    private static final double EMBLEM_ROOM = 112;
    private static final double PLATE_AND_BUTTON_EDGES = 88;
    private static final double LARGE_TEXT_HEIGHT = 84;
    private static final double SMALL_EMBLEM = 0.62;
    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    private final Button button;
    private final Node emblem;
    private final Node smallEmblem;
    private final Label holder = Boxes.unsqueezed(Type.LEAD.label(""));

    /** Makes a tile that has a row to itself. */
    SeatTile(Look look, String key, Tone tone, String name, String detail, Runnable take) {
        this(look, key, tone, name, detail, take, FACE_WIDTH);
    }

    SeatTile(Look look, String key, Tone tone, String name, String detail, Runnable take, double width) {
        button = Boxes.styled(Buttons.plain(look, "seat-" + key, "", take), "seat");
        Art art = Art.of(SeatTile.class, "seat-" + key).tinted(tone);
        emblem = look.sprite(art);
        smallEmblem = look.sprite(art.zoomed(SMALL_EMBLEM));
        setCompact(false);
        VBox words = new VBox(
                Boxes.TIGHT,
                Type.TITLE.label(name, tone),
                width < FACE_WIDTH
                        ? Boxes.styled(Type.NOTE.paragraph(detail), "fine-print")
                        : LargeText.on(look) ? Type.NOTE.paragraph(detail) : Type.NOTE.label(detail));
        words.setAlignment(Pos.CENTER_LEFT);
        if (width < FACE_WIDTH) {
            Boxes.wide(words, width - EMBLEM_ROOM);
        }
        button.setGraphic(Boxes.wide(
                width < FACE_WIDTH
                        ? Boxes.row(Boxes.MARGIN, emblem, smallEmblem, words)
                        : Boxes.row(Boxes.MARGIN, emblem, smallEmblem, words, Boxes.spring(), holder),
                LargeText.fit(look, width, PLATE_AND_BUTTON_EDGES)));
        if (LargeText.on(look)) {
            // A button measures its face with no width, which would make wrapped lines far too tall.
            button.setMinHeight(LARGE_TEXT_HEIGHT);
            button.setPrefHeight(LARGE_TEXT_HEIGHT);
        }
        button.setAccessibleText(name);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        getChildren().add(button);
        Boxes.growing(this);
    }

    /** Makes the tile's content smaller, for when a briefing takes some of the seats' room. */
    void setCompact(boolean compact) {
        Boxes.show(emblem, !compact);
        Boxes.show(smallEmblem, compact);
        button.pseudoClassStateChanged(COMPACT, compact);
    }

    void showHolder(String words) {
        holder.setText(words);
    }

    @Override
    public void requestFocus() {
        button.requestFocus();
    }
}
