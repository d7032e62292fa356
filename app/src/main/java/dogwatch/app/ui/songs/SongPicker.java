package dogwatch.app.ui.songs;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.song.SongFile;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.ShipTime;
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
import dogwatch.styles.input.MenuKeys;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Icon;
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
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lets the player choose an instrument and a song: a built-in one, a generated jam or a file. */
@Singleton
public final class SongPicker {
    private static final double LIST_WIDTH = 700;
    private static final double FACE_WIDTH = 620;
    private static final double TITLE_WIDTH = 550 - MelodyStrip.WIDTH - Boxes.WIDE;
    private static final double COVER_ZOOM = 2;
    private static final int MOST_OWN = 20;

    /** One entry in the list. A jam is generated each time it is chosen, so it has no song to preview. */
    private record Piece(String title, String detail, Optional<Song> shown, IntFunction<Song> atDifficulty) {}

    private final Console console;
    private final Look look;
    private final FrameClock clock;
    private final FilePicker files;
    private final LongSupplier seeds;
    private final List<Piece> own = new ArrayList<>();
    private Voice instrument = Voice.LEAD;

    @Inject
    SongPicker(Console console, Look look, FrameClock clock, FilePicker files, LongSupplier seeds) {
        this.console = console;
        this.look = look;
        this.clock = clock;
        this.files = files;
        this.seeds = seeds;
    }

    /**
     * Asks for a song, or calls back at once with null if the game takes none. Opened files stay in the list until the
     * program ends.
     */
    public void choose(Game<?, ?, ?> game, Art cover, int difficulty, Consumer<@Nullable SongChoice> chosen) {
        if (game instanceof SongGame) {
            new Sheet(cover, difficulty, chosen).show();
        } else {
            chosen.accept(null);
        }
    }

    private Piece piece(String kindKey, Song song, IntFunction<Song> atDifficulty) {
        return new Piece(
                song.title(),
                look.text(kindKey, Texts.clock(ShipTime.secondsLeft(song.lastOnset()))),
                Optional.of(song),
                atDifficulty);
    }

    /** The picker's screen, built afresh for each choice. */
    private final class Sheet {
        private final Art cover;
        private final int difficulty;
        private final Consumer<@Nullable SongChoice> chosen;
        private final VBox pieces = new VBox(Boxes.GAP);
        private final Label fault = Type.BODY.paragraph("", Tone.DANGER);
        private final ObjectProperty<Voice> voice = new SimpleObjectProperty<>(instrument);

        Sheet(Art cover, int difficulty, Consumer<@Nullable SongChoice> chosen) {
            this.cover = cover;
            this.difficulty = difficulty;
            this.chosen = chosen;
        }

        void show() {
            Songbook.SONGS.forEach(song -> add(piece("songs.ours", song, level -> song)));
            add(new Piece(
                    look.text("songs.jam"),
                    look.text("songs.jam.detail"),
                    Optional.empty(),
                    level -> SongGenerator.of(look.text("songs.jam"), seeds.getAsLong())));
            own.forEach(this::add);
            pieces.setPadding(new Insets(Boxes.TIGHT));
            fault.setId("song-fault");
            Panel list = new Panel(
                    look.text("songs.list"),
                    Boxes.growing(new FollowingScrollPane(pieces)),
                    fault,
                    Boxes.row(
                            Boxes.WIDE,
                            Boxes.unsqueezed(Buttons.plain(look, "open-song", look.text("songs.file"), this::pick)),
                            Type.NOTE.paragraph(look.text("songs.drop"))));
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
            List<Hint> hints = List.of(
                    Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                    Hint.of(look, "songs.hint.play", KeyControl.CONFIRM));
            Page page = Boxes.styled(
                    new Page(
                            look,
                            "songs",
                            new HBox(Boxes.MARGIN, Boxes.wide(list, LIST_WIDTH), side),
                            hints,
                            console::dismissQuestion),
                    "ground");
            acceptDrops(page);
            MenuKeys.admitSecondPlayer(page, look.bindings());
            console.cover(page, pieces.getChildren().get(difficulty - Difficulty.MIN));
        }

        private void acceptDrops(Node page) {
            page.setOnDragOver(event -> {
                if (event.getDragboard().hasFiles()) {
                    event.acceptTransferModes(TransferMode.COPY);
                }
            });
            page.setOnDragDropped(event -> {
                event.getDragboard().getFiles().stream()
                        .limit(MOST_OWN)
                        .map(File::toPath)
                        .forEach(this::open);
                event.setDropCompleted(event.getDragboard().hasFiles());
            });
        }

        private Button add(Piece piece) {
            Button button = Buttons.plain(look, "song-" + pieces.getChildren().size(), "", () -> {
                instrument = voice.get();
                console.dismissQuestion();
                chosen.accept(new SongChoice(piece.atDifficulty().apply(difficulty), instrument));
            });
            HBox face = Boxes.row(
                    Boxes.WIDE,
                    Icon.SOUND.node(Tone.PINK),
                    new VBox(
                            Boxes.wide(Type.HEADING.label(piece.title()), TITLE_WIDTH),
                            Type.NOTE.label(piece.detail())));
            piece.shown().ifPresent(song -> face.getChildren().add(new MelodyStrip(look, song)));
            button.setGraphic(Boxes.wide(face, FACE_WIDTH - Boxes.MARGIN));
            button.setAccessibleText(piece.title());
            pieces.getChildren().add(Boxes.styled(button, "seat", "piece"));
            return button;
        }

        private void pick() {
            files.toOpen(
                            look.text("songs.file"),
                            new FilePicker.Kind(look.text("songs.file.kind"), SongFile.EXTENSIONS))
                    .ifPresent(this::open);
        }

        private void open(Path file) {
            FxCallbacks.onFx(
                    CompletableFuture.supplyAsync(() -> SongFile.read(file)),
                    read -> {
                        Piece piece = piece("songs.own", read.at(Difficulty.MAX), read::at);
                        own.add(piece);
                        own.subList(0, Math.max(0, own.size() - MOST_OWN)).clear();
                        fault.setText("");
                        look.play(Sounds.SNAP);
                        add(piece).requestFocus();
                    },
                    failure -> {
                        look.play(Sounds.ERROR);
                        fault.setText(ErrorText.describe(failure));
                    });
        }
    }
}
