package dogwatch.app.ui.songs;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.song.Song;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A row of the set list. A file's length, opening notes and faults are filled in once it has been read. */
final class PieceCell extends ListCell<Piece> {
    static final double HEIGHT = 64;

    private final Look look;
    private final SongPreviews previews;
    private final Label title = Type.HEADING.label("");
    private final Label detail = Type.NOTE.label("");
    private final StackPane side = Boxes.wide(new StackPane(), MelodyStrip.WIDTH);
    private final HBox row;

    PieceCell(Look look, SongPreviews previews, Consumer<Piece> play) {
        this.look = look;
        this.previews = previews;
        VBox names = Boxes.growing(new VBox(title, detail));
        names.setAlignment(Pos.CENTER_LEFT);
        names.setPrefWidth(0);
        names.setMinWidth(0);
        side.setAlignment(Pos.CENTER_LEFT);
        row = Boxes.row(Boxes.WIDE, names, side);
        row.setPadding(new Insets(0, 0, 0, Boxes.GAP));
        // The row fits the list's width, rather than making the list scroll sideways.
        setPrefWidth(0);
        setOnMouseClicked(event -> {
            if (getItem() != null && event.getButton() == MouseButton.PRIMARY) {
                play.accept(getItem());
            }
        });
        indexProperty().addListener(change -> setId(getItem() == null ? null : "song-" + getIndex()));
    }

    @Override
    protected void updateItem(@Nullable Piece piece, boolean empty) {
        super.updateItem(piece, empty);
        setId(piece == null ? null : "song-" + getIndex());
        setGraphic(piece == null ? null : row);
        if (piece == null) {
            return;
        }
        title.setText(piece.title());
        setAccessibleText(piece.title());
        side.getChildren().clear();
        detail.setText(piece.file().isPresent() ? joined(piece.artist(), piece.pack()) : look.text("songs.jam.detail"));
        piece.builtIn().ifPresent(song -> show(piece, song, false));
        piece.file()
                .ifPresent(file -> FxCallbacks.onFx(
                        previews.forRow(file),
                        preview -> {
                            if (piece.equals(getItem())) {
                                show(piece, preview.song(), preview.soundFault().isPresent());
                            }
                        },
                        failure -> {
                            if (piece.equals(getItem()) && !(failure instanceof CancellationException)) {
                                warn("songs.unplayable", Icon.CROSS, Tone.DANGER);
                            }
                        }));
    }

    private void show(Piece piece, Song song, boolean soundless) {
        detail.setText(joined(Texts.clock(ShipTime.secondsLeft(song.lastOnset())), piece.artist(), piece.pack()));
        if (soundless) {
            warn("songs.soundless", Icon.WARNING, Tone.CAUTION);
        } else {
            side.getChildren().setAll(new MelodyStrip(look, song));
        }
    }

    private void warn(String key, Icon icon, Tone tone) {
        Label warning = Type.NOTE.paragraph(look.text(key), tone);
        warning.setGraphic(icon.node());
        warning.setGraphicTextGap(Boxes.GAP);
        side.getChildren().setAll(warning);
        setAccessibleText(joined(title.getText(), warning.getText()));
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isBlank()).collect(Collectors.joining(" · "));
    }
}
