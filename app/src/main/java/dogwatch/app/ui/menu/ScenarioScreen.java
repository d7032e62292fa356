package dogwatch.app.ui.menu;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.store.WatchTable;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.app.ui.window.WatchChoice;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.stations.watch.ObjectiveList;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The screen for choosing a scenario, showing its story, its objectives and the player's best result. */
public final class ScenarioScreen {
    private static final double LIST_WIDTH = 560;
    private static final double FACE_WIDTH = 480;
    private static final double TILE_HEIGHT = 76;
    private static final double SEED_WIDTH = 200;

    private static final int FAULTS_SHOWN = 4;

    private static final double SECONDS_PER_MINUTE = 60;

    /** What to do with the chosen scenario: the begin button's text key, its action, and the way back. */
    public record Use(String beginKey, Consumer<WatchChoice> begin, Runnable back) {}

    private final Console console;
    private final Use use;
    private final Look look;
    private final GameRegistry games;
    private final FilePicker files;
    private final List<WatchTable.Best> bests;
    private final ObjectProperty<Scenario> chosen;
    private final ObjectProperty<WatchDifficulty> watchDifficulty = new SimpleObjectProperty<>(WatchDifficulty.NORMAL);
    private final ToggleGroup group = new ToggleGroup();
    private final VBox tiles = new VBox(Boxes.GAP);
    private final VBox story = new VBox(Boxes.WIDE);
    private final StackPane picture = Boxes.growing(new StackPane());
    private final List<Scenario> offered;
    private final TextField seed;
    private final Page page;

    public ScenarioScreen(
            Console console, Use use, Look look, GameRegistry games, FilePicker files, ScenarioList scenarioList) {
        this.console = console;
        this.use = use;
        this.look = look;
        this.games = games;
        this.files = files;
        bests = scenarioList.bests();
        offered = scenarioList.scenarios();
        chosen = new SimpleObjectProperty<>(scenarioList.next());
        scenarioList.scenarios().forEach(this::addTile);
        tiles.setPadding(new Insets(Boxes.TIGHT));
        Button file = Buttons.plain(look, "open-scenario", look.text("scenarios.file"), this::openFile);
        Panel list = new Panel(look.text("scenarios.list"), Boxes.growing(new FollowingScrollPane(tiles)), file);

        seed = Boxes.wide(Fields.seed("seed", look.text("scenarios.seed.prompt")), SEED_WIDTH);
        Button begin =
                Boxes.styled(Buttons.primary(look, "begin-scenario", look.text(use.beginKey()), this::begin), "large");

        picture.setMinHeight(0);
        HBox foot = Boxes.row(
                Boxes.WIDE,
                Boxes.unsqueezed(Type.BODY.label(look.text("scenarios.seed"))),
                seed,
                Type.NOTE.paragraph(look.text("scenarios.seed.detail")),
                Boxes.spring(),
                Boxes.unsqueezed(begin));
        HBox level = Boxes.row(
                Boxes.WIDE,
                Boxes.unsqueezed(Type.BODY.label(look.text("scenarios.difficulty"))),
                DifficultyPicker.buttons(look, watchDifficulty),
                DifficultyPicker.explanation(look, watchDifficulty));
        Panel briefing = Boxes.growing(new Panel(look.text("scenarios.briefing"), story, picture, level, foot));
        briefing.setPrefWidth(0);

        page = new Page(
                look,
                "scenarios",
                new HBox(Boxes.MARGIN, Boxes.wide(list, LIST_WIDTH), briefing),
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.UP, KeyControl.DOWN),
                        Hint.of(look, "scenarios.hint.begin", KeyControl.CONFIRM)),
                use.back());
        // This is a filter because a tile would otherwise consume the key.
        page.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM) && !(event.getTarget() instanceof Button)) {
                event.consume();
                begin.fire();
            }
        });
        chosen.subscribe(this::showScenario);
    }

    public Node node() {
        return page;
    }

    public Node firstFocus() {
        return (Node) group.getSelectedToggle();
    }

    private void addTile(Scenario scenario) {
        Optional<WatchTable.Best> best = bests.stream()
                .filter(each -> each.name().equals(scenario.name()))
                .findFirst();
        boolean won = best.filter(WatchTable.Best::won).isPresent();
        String length = scenario.script().endless()
                ? look.text("scenarios.endless")
                : look.text("scenarios.minutes", (int) Math.ceil(scenario.duration() / SECONDS_PER_MINUTE));
        String record = best.map(each -> look.text(won ? "scenarios.won" : "scenarios.not_won", each.score()))
                .orElse(look.text("scenarios.unplayed"));
        HBox face = Boxes.row(
                Boxes.WIDE,
                won ? Icon.TICK.node(Tone.GOOD) : Icon.DIAMOND.node(Tone.MUTED),
                new VBox(Type.HEADING.label(scenario.name()), Type.NOTE.label(record)),
                Boxes.spring(),
                Boxes.unsqueezed(Type.SMALL_FIGURE.label(length)),
                Boxes.unsqueezed(new DifficultyPips(look, difficulty(scenario))));
        ToggleButton tile = Boxes.styled(new ToggleButton("", Boxes.wide(face, FACE_WIDTH)), "tile");
        tile.setId("scenario-" + tiles.getChildren().size());
        tile.setAccessibleText(scenario.name());
        tile.setMinHeight(TILE_HEIGHT);
        tile.setToggleGroup(group);
        tiles.getChildren().add(Segments.tied(look, tile, scenario, chosen));
    }

    private static int difficulty(Scenario scenario) {
        DirectorPlan director = scenario.script().director();
        return director != null
                ? director.difficulty()
                : scenario.tasks().stream()
                        .mapToInt(TaskPlan::minigameDifficulty)
                        .max()
                        .orElse(Difficulty.MIN);
    }

    private void showScenario(Scenario scenario) {
        story.getChildren()
                .setAll(
                        Type.TITLE.paragraph(scenario.name()),
                        Type.LEAD.paragraph(scenario.description(), Tone.MUTED),
                        new ObjectiveList(look, ShipState.fresh(scenario, 0, WatchDifficulty.NORMAL)));
        // Built-in scenarios come first in the list. A scenario from a file uses the first one's picture.
        int place = offered.indexOf(scenario);
        picture.getChildren()
                .setAll(new ScenarioPoster(
                        look,
                        ScenarioReader.SHIPPED.get(place >= 0 && place < ScenarioReader.SHIPPED.size() ? place : 0)));
    }

    private void begin() {
        use.begin().accept(new WatchChoice(chosen.get(), Fields.seedIn(seed), watchDifficulty.get()));
    }

    private void openFile() {
        files.toOpen(look.text("scenarios.file"), new FilePicker.Kind(look.text("scenarios.file.kind"), "json"))
                .ifPresent(file -> FxCallbacks.onFx(
                        CompletableFuture.supplyAsync(() -> ScenarioReader.open(file.toString(), games.types())),
                        this::offer,
                        failure -> showFaults(file, failure)));
    }

    private void offer(ScenarioReader.Loaded loaded) {
        addTile(loaded.scenario());
        chosen.set(loaded.scenario());
        firstFocus().requestFocus();
        Stream.concat(loaded.warnings().stream(), loaded.impossibilities().stream())
                .findFirst()
                .ifPresent(console::showError);
    }

    private void showFaults(Path file, Throwable failure) {
        List<String> faults = ErrorText.describe(failure)
                .replace(file.toString(), String.valueOf(file.getFileName()))
                .lines()
                .toList();
        String shown = String.join("\n\n", faults.subList(0, Math.min(faults.size(), FAULTS_SHOWN)));
        String more = faults.size() > FAULTS_SHOWN
                ? "\n\n" + look.text("scenarios.faulty.more", faults.size() - FAULTS_SHOWN)
                : "";
        look.play(Sounds.ERROR);
        console.showDialog(look.text("scenarios.faulty.caption"), look.text("scenarios.faulty.title"), shown + more);
    }
}
