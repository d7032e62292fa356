package dogwatch.app.ui.songs;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A search field, the packs and their songs. Only the rows in view are built, so the number of songs does not matter. */
final class SongBrowser extends VBox {
    private static final double PACKS_WIDTH = 240;
    private static final double PACK_HEIGHT = 44;
    private static final int LONGEST_SEARCH = 60;
    private static final int ROWS_ABOVE_REVEALED = 4;

    /** A row of the packs, with how many of its songs match the search. The row for all songs has no name. */
    private record Pack(Optional<String> name, long matches) {}

    private final Look look;
    private final Consumer<Piece> play;
    private final TextField search;
    private final ListView<Pack> packs = Boxes.wide(new ListView<>(), PACKS_WIDTH);
    private final ListView<Piece> songs = Boxes.growing(new ListView<>());
    private List<Piece> all = List.of();
    private Optional<String> pack = Optional.empty();
    private boolean refilling;

    /** If {@code typeToSearch} is false, letters are left to the second player, whose keys they are. */
    SongBrowser(Look look, SongPreviews previews, boolean typeToSearch, Consumer<Piece> play) {
        super(Boxes.GAP);
        this.look = look;
        this.play = play;
        search = Fields.text("song-search", look.text("songs.search"), LONGEST_SEARCH);
        search.textProperty().addListener((property, before, after) -> showFromTheTop());
        search.setOnAction(event -> playSelected());
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyInSearch);

        packs.setId("packs");
        packs.setAccessibleText(look.text("songs.packs"));
        packs.setFixedCellSize(PACK_HEIGHT);
        packs.setCellFactory(list -> new PackCell());
        packs.getSelectionModel().selectedItemProperty().addListener((property, before, row) -> {
            if (!refilling && row != null) {
                pack = row.name();
                showFromTheTop();
            }
        });
        songs.setId("song-list");
        songs.setAccessibleText(look.text("songs.list"));
        songs.setFixedCellSize(PieceCell.HEIGHT);
        songs.setCellFactory(list -> new PieceCell(look, previews, play));
        songs.setPlaceholder(Type.BODY.label(look.text("songs.no_match"), Tone.MUTED));
        songs.setPrefWidth(0);

        listen(packs, songs::requestFocus, typeToSearch);
        listen(songs, this::playSelected, typeToSearch);
        getChildren().addAll(search, Boxes.growing(new HBox(Boxes.GAP, packs, songs)));
    }

    Node songList() {
        return songs;
    }

    ObservableValue<@Nullable Piece> selected() {
        return songs.getSelectionModel().selectedItemProperty();
    }

    /** Replaces the songs, and keeps the search, the pack and the selection where it can. */
    void setPieces(List<Piece> pieces) {
        Piece selected = selected().getValue();
        all = pieces;
        pack = pack.filter(
                name -> pieces.stream().anyMatch(piece -> piece.pack().equals(name)));
        refill();
        songs.getSelectionModel().select(Math.max(0, songs.getItems().indexOf(selected)));
    }

    /** Selects a song among all the others, and scrolls to it. */
    void reveal(Piece piece) {
        pack = Optional.empty();
        search.clear();
        refill();
        songs.getSelectionModel().select(piece);
        songs.scrollTo(Math.max(0, songs.getSelectionModel().getSelectedIndex() - ROWS_ABOVE_REVEALED));
        songs.requestFocus();
    }

    /** Reads the rows in view again. */
    void refresh() {
        songs.refresh();
    }

    private void listen(ListView<?> list, Runnable confirm, boolean typeToSearch) {
        list.setPrefHeight(0);
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            List<KeyControl> controls = look.bindings().controls(event);
            if (controls.contains(KeyControl.CONFIRM) || controls.contains(KeyControl.ACTION)) {
                event.consume();
                confirm.run();
            } else if (typeToSearch && beginsASearch(event, controls)) {
                // The letter itself arrives next, as a typed key, and goes to the field.
                event.consume();
                search.requestFocus();
                search.end();
            }
        });
    }

    private static boolean beginsASearch(KeyEvent event, List<KeyControl> controls) {
        boolean edits =
                event.getCode().isLetterKey() || event.getCode().isDigitKey() || controls.contains(KeyControl.UNDO);
        boolean moves = controls.stream()
                .anyMatch(control -> KeyControl.ARROWS.contains(control) || control == KeyControl.NEXT);
        return edits
                && !moves
                && !event.isShortcutDown()
                && Input.of(event).filter(Input.Pad.class::isInstance).isEmpty();
    }

    private void onKeyInSearch(KeyEvent event) {
        // The bindings give no controls for an event in a text field, so the key is looked up by itself.
        List<KeyControl> controls =
                Input.of(event).map(look.bindings()::controls).orElse(List.of());
        if (event.getCode().isArrowKey() && controls.contains(KeyControl.DOWN)) {
            event.consume();
            songs.requestFocus();
        }
    }

    private void playSelected() {
        Optional.ofNullable(selected().getValue()).ifPresent(play);
    }

    private void showFromTheTop() {
        refill();
        songs.getSelectionModel().selectFirst();
        songs.scrollTo(0);
    }

    private void refill() {
        List<Piece> found =
                all.stream().filter(Piece.matching(search.getText())).toList();
        Map<String, Long> counts =
                found.stream().collect(Collectors.groupingBy(Piece::pack, LinkedHashMap::new, Collectors.counting()));
        // A search that finds nothing in the chosen pack goes on to all the songs.
        pack = pack.filter(counts::containsKey);
        List<Pack> rows = new ArrayList<>(List.of(new Pack(Optional.empty(), found.size())));
        counts.forEach((name, count) -> rows.add(new Pack(Optional.of(name), count)));
        refilling = true;
        if (!rows.equals(packs.getItems())) {
            packs.getItems().setAll(rows);
        }
        packs.getSelectionModel().select(rows.stream().map(Pack::name).toList().indexOf(pack));
        refilling = false;
        List<Piece> listed = found.stream()
                .filter(piece -> pack.map(piece.pack()::equals).orElse(true))
                .toList();
        if (!listed.equals(songs.getItems())) {
            songs.getItems().setAll(listed);
        }
    }

    private final class PackCell extends ListCell<Pack> {
        private final Label name = Boxes.growing(Type.BODY.label(""));
        private final Label count = Boxes.unsqueezed(Type.NOTE.label(""));
        private final HBox row = Boxes.row(Boxes.GAP, name, count);

        PackCell() {
            name.setPrefWidth(0);
            row.setPadding(new Insets(0, 0, 0, Boxes.TIGHT));
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Pack shown, boolean empty) {
            super.updateItem(shown, empty);
            setId(shown == null ? null : "pack-" + getIndex());
            setGraphic(shown == null ? null : row);
            if (shown != null) {
                name.setText(shown.name().orElseGet(() -> look.text("songs.all")));
                count.setText(Long.toString(shown.matches()));
                setAccessibleText(name.getText());
            }
        }
    }
}
