package dogwatch.app.ui.practice;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.store.ResultTables;
import dogwatch.app.ui.songs.SongPicker;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.Navigation;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.MedalBadge;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.offwatch.Party;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The screen for practising any game at any difficulty and with any modifiers. It shows the best scores. */
public final class PracticeScreen {
    private static final List<Integer> LEVELS =
            IntStream.rangeClosed(Difficulty.MIN, Difficulty.MAX).boxed().toList();
    private static final double PANEL_WIDTH = 500;
    private static final double SCORE_WIDTH = 150;

    private final Console console;
    private final Look look;
    private final PlayerRecords records;
    private final PracticeGames practiceGames;
    private final SongPicker songPicker;
    private final ViewRegistry views;
    private final ObjectProperty<Game<?, ?, ?>> game = new SimpleObjectProperty<>();
    private final ObjectProperty<Integer> difficulty = new SimpleObjectProperty<>(Difficulty.MIN);
    private final ObjectProperty<Party> party = new SimpleObjectProperty<>(Party.ALONE);
    private final HBox parties = Boxes.unsqueezed(new HBox());
    private final ModifierSliders modifiers;
    private final GameGrid shelf;
    private final Label name = Boxes.unsqueezed(Type.HEADING.label(""));
    private final Label description = Type.BODY.label("");
    private final VBox bests = new VBox(Boxes.MARGIN);
    private final Label scaling = Type.BODY.paragraph("");
    private final Label limit = Type.NOTE.label("");
    private final VBox meanings = new VBox(Boxes.GAP);
    private final Button play;
    private final TextField seed;
    private final Page page;
    private List<Party> partiesShown = List.of();

    @Inject
    PracticeScreen(
            Console console,
            Navigation navigation,
            Look look,
            PlayerRecords records,
            PracticeGames practiceGames,
            GameRegistry games,
            ViewRegistry views,
            SongPicker songPicker) {
        this.songPicker = songPicker;
        this.console = console;
        this.look = look.withTextsOf(Plugins.class);
        this.records = records;
        this.practiceGames = practiceGames;
        this.views = views;
        modifiers = new ModifierSliders(look);
        seed = Boxes.growing(Fields.seed("practice-seed", look.text("practice.seed")));
        play = Boxes.styled(Buttons.primary(look, "play", "", this::play), "large");
        play.setMaxWidth(Double.MAX_VALUE);
        shelf = new GameGrid(look.withLargeArt(), games, views, game, this::play);

        HBox panels = Boxes.columns(
                Boxes.MARGIN,
                difficultyPanel(),
                Boxes.growing(new Panel(look.text("practice.modifiers"), modifiers)),
                bestsPanel());
        panels.setMinHeight(Region.USE_PREF_SIZE);

        description.setWrapText(LargeText.on(look));
        HBox chosen = Boxes.row(Boxes.WIDE, name, description, Boxes.spring(), parties);
        chosen.setId("chosen-game");
        VBox body = new VBox(Boxes.GAP, Boxes.growing(shelf.node()), chosen, panels);
        List<Hint> hints = List.of(
                Hint.of(look, "hint.choose", KeyControl.ARROWS),
                Hint.of(look, "practice.hint.play", KeyControl.CONFIRM));
        page = new Page(look, "practice", body, hints, navigation::showStart);
        // This is a filter because a tile or a difficulty button would otherwise consume the key.
        page.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM) && !(event.getTarget() instanceof Button)) {
                event.consume();
                play.fire();
            }
        });
        game.addListener((property, before, after) -> refresh());
        difficulty.addListener((property, before, after) -> refresh());
        // The page is enabled again when a run ends, perhaps with a new best score.
        page.disabledProperty().addListener((property, was, disabled) -> refresh());
        page.disabledProperty().subscribe(disabled -> {
            if (!disabled) {
                console.whenDone(records.bests(), shelf::showMedals);
            }
        });
        refresh();
    }

    public Node node() {
        return page;
    }

    public Node firstFocus() {
        return shelf.chosenTile().orElse(page);
    }

    public void turnTo(PracticeRun run) {
        shelf.choose(run.game());
        difficulty.set(run.difficulty());
    }

    private Panel difficultyPanel() {
        Region levels = Segments.of(look, "difficulty-", LEVELS, String::valueOf, difficulty);
        return Boxes.wide(
                new Panel(
                        look.text("practice.difficulty"),
                        Boxes.row(Boxes.WIDE, Boxes.unsqueezed(levels), seed),
                        scaling,
                        limit,
                        meanings,
                        Boxes.spring(),
                        play),
                PANEL_WIDTH);
    }

    private Panel bestsPanel() {
        bests.setId("bests");
        Label medals = Type.NOTE.paragraph(look.text("practice.medals", Medal.SILVER.score(), Medal.GOLD.score()));
        return Boxes.wide(new Panel(look.text("practice.bests"), bests, Boxes.spring(), medals), PANEL_WIDTH);
    }

    private void refresh() {
        play.setDisable(game.get() == null);
        if (game.get() == null || page.isDisabled()) {
            return;
        }
        MiniGameDefinition entry = views.shownDefinition(game.get(), look);
        modifiers.setDisable(!views.find(game.get()).orElseThrow().heedsModifiers());
        showParties(Party.of(game.get()));
        name.setText(entry.name());
        description.setText(entry.description());
        play.setText(look.text("practice.play", entry.name()));
        scaling.setText(entry.difficultyParams().complexityScaling());
        int seconds = entry.timeLimit(difficulty.get());
        limit.setText(
                seconds == 0 ? look.text("practice.no_limit") : look.text("practice.limit", Texts.clock(seconds)));
        meanings.getChildren()
                .setAll(Stream.of(Outcome.SUCCESS, Outcome.PARTIAL, Outcome.FAILURE)
                        .map(outcome -> Boxes.row(
                                Boxes.GAP,
                                Icon.of(outcome).node(Tone.of(outcome)),
                                Type.BODY.label(entry.outcomes().of(outcome))))
                        .toList());
        console.whenDone(
                records.bests(),
                all -> bests.getChildren()
                        .setAll(LEVELS.stream()
                                .map(level -> bestRow(all, entry.type(), level))
                                .toList()));
    }

    private void showParties(List<Party> possible) {
        if (!possible.contains(party.get())) {
            party.set(Party.ALONE);
        }
        if (!possible.equals(partiesShown)) {
            partiesShown = possible;
            parties.getChildren()
                    .setAll(Segments.of(
                            look, "party-", possible, each -> look.texts().name("party", each), party));
        }
        Boxes.show(parties, possible.size() > 1);
    }

    private Node bestRow(List<ResultTables.Best> all, String type, int level) {
        Optional<Integer> score = all.stream()
                .filter(best -> best.minigameType().equals(type) && best.difficulty() == level)
                .map(ResultTables.Best::score)
                .findFirst();
        Label figure = score.map(points -> Type.FIGURE.label(points.toString()))
                .orElseGet(() -> Type.NOTE.label(look.text("practice.no_best")));
        HBox row = Boxes.row(Boxes.MARGIN, new DifficultyPips(look, level), Boxes.wide(figure, SCORE_WIDTH));
        row.setMinHeight(Boxes.MARGIN + Boxes.TIGHT);
        score.flatMap(Medal::earnedBy)
                .ifPresent(medal -> row.getChildren()
                        .addAll(
                                new MedalBadge(look, medal),
                                Type.BODY.label(look.texts().name("medal", medal))));
        return row;
    }

    private void play() {
        songPicker.choose(
                game.get(),
                views.find(game.get()).orElseThrow().cover(),
                difficulty.get(),
                LocalPlayer.FIRST,
                booking -> practiceGames.practise(new PracticeRun(
                        game.get(), difficulty.get(), modifiers.chosen(), Fields.seedIn(seed), party.get(), booking)));
    }
}
