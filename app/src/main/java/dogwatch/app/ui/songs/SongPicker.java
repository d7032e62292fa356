package dogwatch.app.ui.songs;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.song.SongEntry;
import dogwatch.app.format.song.SongFile;
import dogwatch.app.format.song.SongFolder;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.engine.Game;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongChoice;
import dogwatch.sim.song.SongGame;
import dogwatch.sim.song.SongGenerator;
import dogwatch.sim.song.Songbook;
import dogwatch.sim.song.Voice;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.input.MenuKeys;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Lets the player choose an instrument and a song: a built-in one, a generated jam, one from a pack, or any file. */
@Singleton
public final class SongPicker {
    private static final double LIST_WIDTH = 920;
    private static final double COVER_ZOOM = 1.75;
    private static final int MOST_OPENED = 20;

    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final FilePicker files;
    private final LongSupplier seeds;
    private final SongLibrary library;
    private final List<Piece> opened = new ArrayList<>();

    /** The songs folder as it was last listed, which is shown at once while it is listed again. */
    private Packs packs = new Packs(List.of(), List.of());

    private Voice instrument = Voice.LEAD;
    private @Nullable Piece lastFile;

    private record Packs(List<Piece> pieces, List<String> notices) {}

    @Inject
    SongPicker(
            Console console, Look look, FrameClock clock, FilePicker files, LongSupplier seeds, SongLibrary library) {
        this.console = console;
        this.look = look.withTextsOf(SongPicker.class);
        this.clock = clock;
        this.files = files;
        this.seeds = seeds;
        this.library = library;
    }

    /**
     * Asks for a song, or calls back at once with null if the game takes none. Opened files stay in the list until the
     * program ends.
     *
     * @param by the player who is choosing
     */
    public void choose(
            Game<?, ?, ?> game, Art cover, int difficulty, LocalPlayer by, Consumer<@Nullable SongChoice> chosen) {
        if (game instanceof SongGame) {
            new Sheet(difficulty, by, chosen).show(cover);
        } else {
            chosen.accept(null);
        }
    }

    private Packs listPacks() {
        SongFolder.Listing listing = library.list();
        String loose = look.text("songs.loose");
        return new Packs(
                listing.songs().stream()
                        .map(song -> Piece.ofFile(song.pack().isEmpty() ? loose : song.pack(), song))
                        .toList(),
                listing.notices());
    }

    private List<Piece> pieces() {
        String ours = look.text("songs.ours");
        List<Piece> pieces = new ArrayList<>();
        Songbook.SONGS.forEach(song -> pieces.add(Piece.ofSong(ours, song)));
        pieces.add(Piece.ofJam(ours, look.text("songs.jam")));
        pieces.addAll(opened);
        pieces.addAll(packs.pieces());
        return pieces;
    }

    /** The picker's screen, built afresh for each choice. */
    private final class Sheet {
        private final int difficulty;
        private final LocalPlayer by;
        private final Consumer<@Nullable SongChoice> chosen;
        private final SongPreviews previews;
        private final SongBrowser browser;
        private final Label fault = Type.BODY.paragraph("", Tone.CAUTION);
        private final ObjectProperty<Voice> voice = new SimpleObjectProperty<>(instrument);

        Sheet(int difficulty, LocalPlayer by, Consumer<@Nullable SongChoice> chosen) {
            this.difficulty = difficulty;
            this.by = by;
            this.chosen = chosen;
            previews = new SongPreviews(library, difficulty);
            browser = new SongBrowser(look, previews, by == LocalPlayer.FIRST, this::play);
        }

        void show(Art cover) {
            fault.setId("song-fault");
            String where = library.dataFolder()
                    .map(folder -> look.text("songs.where", folder))
                    .orElseGet(() -> look.text("songs.drop"));
            Panel list = new Panel(
                    look.text("songs.list"),
                    Boxes.growing(browser),
                    fault,
                    Boxes.row(
                            Boxes.WIDE,
                            Boxes.unsqueezed(Buttons.plain(look, "open-song", look.text("songs.file"), this::pick)),
                            Type.NOTE.paragraph(where)));
            Page page = Boxes.styled(
                    new Page(
                            look,
                            "songs",
                            new HBox(Boxes.MARGIN, Boxes.wide(list, LIST_WIDTH), side(cover)),
                            hints(),
                            console::dismissQuestion),
                    "ground");
            acceptDrops(page);
            if (by == LocalPlayer.SECOND) {
                MenuKeys.admitSecondPlayer(page, look.bindings());
            }
            browser.selected().addListener((property, before, piece) -> explain(piece));
            List<Piece> pieces = pieces();
            browser.setPieces(pieces);
            console.cover(page, browser.songList());
            browser.reveal(
                    lastFile != null && pieces.contains(lastFile) ? lastFile : pieces.get(difficulty - Difficulty.MIN));
            listAgain();
            // A player who comes back from a file manager may have added a pack.
            page.sceneProperty()
                    .flatMap(Scene::windowProperty)
                    .flatMap(Window::focusedProperty)
                    .addListener((property, was, focused) -> {
                        if (Objects.equals(focused, true)) {
                            previews.forget();
                            browser.refresh();
                            listAgain();
                        }
                    });
        }

        private Node side(Art cover) {
            Panel band = new Panel(
                    look.text("songs.instrument"),
                    Segments.of(
                            look,
                            "instrument-",
                            Voice.INSTRUMENTS,
                            each -> look.texts().name("songs.instrument", each),
                            voice),
                    Type.NOTE.paragraph(look.text("songs.instrument.detail")),
                    look.sprite(cover.zoomed(COVER_ZOOM)));
            VBox side = Boxes.growing(
                    new VBox(Boxes.GAP, Boxes.styled(band, "tight"), Boxes.growing(new SoundCalibration(look, clock))));
            side.setPrefWidth(0);
            return side;
        }

        private List<Hint> hints() {
            List<Hint> hints = new ArrayList<>(List.of(
                    Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                    Hint.of(look, "songs.hint.packs", KeyControl.LEFT),
                    Hint.of(look, "songs.hint.play", KeyControl.CONFIRM)));
            if (by == LocalPlayer.FIRST) {
                hints.add(Hint.mouse(look, "songs.hint.search", "songs.hint.letters"));
            }
            return hints;
        }

        private void listAgain() {
            FxCallbacks.onFx(
                    CompletableFuture.supplyAsync(SongPicker.this::listPacks),
                    listed -> {
                        if (!listed.equals(packs)) {
                            packs = listed;
                            browser.setPieces(pieces());
                            explain(browser.selected().getValue());
                        }
                    },
                    console::showError);
        }

        /** Says what is wrong with the selected song, or else with the songs folder. */
        private void explain(@Nullable Piece piece) {
            fault.setText(packs.notices().stream().findFirst().orElse(""));
            if (piece == null || piece.file().isEmpty()) {
                return;
            }
            Consumer<String> say = words -> {
                if (piece.equals(browser.selected().getValue())) {
                    fault.setText(words);
                }
            };
            FxCallbacks.onFx(
                    previews.forRow(piece.file().get()),
                    preview -> preview.soundFault().ifPresent(why -> say.accept(look.text("songs.instead", why))),
                    failure -> {
                        if (!(failure instanceof CancellationException)) {
                            say.accept(ErrorText.describe(failure));
                        }
                    });
        }

        private void play(Piece piece) {
            if (piece.file().isEmpty()) {
                begin(piece.builtIn().orElseGet(() -> SongGenerator.of(piece.title(), seeds.getAsLong())), null);
                return;
            }
            Path file = piece.file().get();
            console.whenDone(
                    previews.toPlay(file),
                    preview -> {
                        library.choose(file, preview.music());
                        begin(preview.song(), piece);
                    },
                    this::refuse);
        }

        private void begin(Song song, @Nullable Piece file) {
            // The player may have left, or chosen another song, while this one was being read.
            if (browser.getScene() != null) {
                look.play(Sounds.PRESS);
                instrument = voice.get();
                lastFile = file;
                console.dismissQuestion();
                chosen.accept(new SongChoice(song, instrument));
            }
        }

        private void acceptDrops(Node page) {
            page.setOnDragOver(event -> {
                if (event.getDragboard().hasFiles()) {
                    event.acceptTransferModes(TransferMode.COPY);
                }
            });
            page.setOnDragDropped(event -> {
                event.getDragboard().getFiles().stream()
                        .limit(MOST_OPENED)
                        .map(File::toPath)
                        .forEach(this::open);
                event.setDropCompleted(event.getDragboard().hasFiles());
            });
        }

        private void pick() {
            files.toOpen(
                            look.text("songs.file"),
                            new FilePicker.Kind(look.text("songs.file.kind"), SongFile.EXTENSIONS))
                    .ifPresent(this::open);
        }

        private void open(Path file) {
            FxCallbacks.onFx(
                    previews.afresh(file),
                    preview -> {
                        Piece piece = Piece.ofFile(
                                look.text("songs.own"),
                                new SongEntry(file, "", preview.song().title(), "", ""));
                        opened.removeIf(other -> other.file().equals(piece.file()));
                        opened.add(piece);
                        opened.subList(0, Math.max(0, opened.size() - MOST_OPENED))
                                .clear();
                        previews.keep(file, preview);
                        look.play(Sounds.SNAP);
                        browser.setPieces(pieces());
                        browser.reveal(piece);
                    },
                    this::refuse);
        }

        private void refuse(Throwable failure) {
            look.play(Sounds.ERROR);
            fault.setText(ErrorText.describe(failure));
        }
    }
}
