package dogwatch.app.ui.menu;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.ScenarioFile;
import dogwatch.app.host.ScenarioLibrary;
import dogwatch.app.host.records.Logbook;
import dogwatch.app.store.WatchTable;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.app.ui.window.WatchChoice;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.stations.watch.ObjectiveList;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The screen for choosing a scenario, showing its story, its objectives and the player's best result. */
public final class ScenarioScreen {
    private static final double LIST_WIDTH = 560;

    private static final double SEED_WIDTH = 200;

    /** What to do with the chosen scenario: the begin button's text key, its action, and the way back. */
    public record Use(String beginKey, Consumer<WatchChoice> begin, Runnable back) {}

    private final Console console;
    private final Use use;
    private final Look look;
    private final ScenarioLibrary library;
    private final Logbook logbook;
    private final ScenarioFaults faults;
    private final FilePicker files;
    private final List<WatchTable.Best> bests;
    private final ObjectProperty<OfferedWatch> chosen;
    private final ObjectProperty<WatchDifficulty> watchDifficulty = new SimpleObjectProperty<>(WatchDifficulty.NORMAL);
    private final ToggleGroup group = new ToggleGroup();
    private final VBox tiles = new VBox(Boxes.TIGHT);
    private final VBox unfinished = new VBox();
    private final VBox story = new VBox(Boxes.WIDE);
    private final StackPane picture = Boxes.growing(new StackPane());
    private final List<OfferedWatch> loaded = new ArrayList<>();
    private final Label ownNote = Boxes.styled(Type.NOTE.paragraph(""), "fine-print");
    private final Button begin;
    private final TextField seed;
    private final Page page;

    public ScenarioScreen(
            Console console,
            Use use,
            Look look,
            ScenarioLibrary library,
            Logbook logbook,
            FilePicker files,
            ScenarioList scenarioList) {
        this.logbook = logbook;
        this.console = console;
        this.use = use;
        this.look = look;
        this.library = library;
        faults = new ScenarioFaults(console, look);
        this.files = files;
        bests = scenarioList.bests();
        // The shipped scenarios come first in the list.
        for (Scenario scenario : scenarioList.scenarios()) {
            int place = loaded.size();
            loaded.add(new OfferedWatch.Loaded(
                    scenario, place < ScenarioReader.SHIPPED.size() ? ScenarioReader.SHIPPED.get(place) : null));
        }
        chosen = new SimpleObjectProperty<>(loaded.get(scenarioList.scenarios().indexOf(scenarioList.next())));
        loaded.forEach(this::addTile);
        tiles.setPadding(new Insets(Boxes.TIGHT));
        Button file = Buttons.plain(look, "open-scenario", look.text("scenarios.file"), this::openFile);
        Panel list = new Panel(
                look.text("scenarios.list"),
                unfinished,
                Boxes.growing(new FollowingScrollPane(tiles)),
                Boxes.row(Boxes.WIDE, Boxes.unsqueezed(file), Boxes.growing(ownNote)));
        list.getStyleClass().add("tight");
        Boxes.show(unfinished, false);
        ownNote.setId("own-scenarios");
        ownNote.setPrefWidth(0);

        seed = Boxes.wide(Fields.seed("seed", look.text("scenarios.seed.prompt")), SEED_WIDTH);
        begin = Boxes.styled(Buttons.primary(look, "begin-scenario", look.text(use.beginKey()), this::begin), "large");

        picture.setMinHeight(0);
        Boxes.show(picture, !LargeText.on(look));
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
        listOwnFiles(Optional.empty());
    }

    public Node node() {
        return page;
    }

    public Node firstFocus() {
        return (Node) group.getSelectedToggle();
    }

    /** Puts a button for the unfinished watch above the list. */
    public void offerToContinue(ContinueLabel words, Runnable goOn) {
        Button button = Buttons.plain(look, "continue-watch", words.button(), goOn);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setWrapText(true);
        unfinished.getChildren().setAll(button);
        Boxes.show(unfinished, true);
    }

    private void addTile(OfferedWatch watch) {
        ScenarioTile tile = new ScenarioTile(look, watch, bests);
        tile.setId("scenario-" + tiles.getChildren().size());

        tile.setToggleGroup(group);
        tiles.getChildren().add(Segments.tied(look, tile, watch, chosen));
    }

    /** Lists the player's files after the shipped watches once they have been read, and chooses the given one. */
    private void listOwnFiles(Optional<Path> toChoose) {
        ownNote.setText(look.text("scenarios.own.reading"));
        FxCallbacks.onFx(library.list(), own -> showOwnFiles(own, toChoose), console::showError);
    }

    private void showOwnFiles(List<ScenarioFile> own, Optional<Path> toChoose) {
        group.getToggles().remove(loaded.size(), group.getToggles().size());
        tiles.getChildren().remove(loaded.size(), tiles.getChildren().size());
        List<OfferedWatch.OnDisk> listed =
                own.stream().map(OfferedWatch.OnDisk::new).toList();
        listed.forEach(this::addTile);
        ownNote.setText(look.text(own.isEmpty() ? "scenarios.own.none" : "scenarios.own", own.size()));
        if (toChoose.isPresent() || group.getSelectedToggle() == null) {
            chosen.set(listed.stream()
                    .filter(watch -> toChoose.equals(Optional.of(watch.file().path())))
                    .<OfferedWatch>map(watch -> watch)
                    .findFirst()
                    .orElse(loaded.get(0)));
            // The new tiles must have their places before the list can scroll to one.
            page.applyCss();
            page.layout();
            firstFocus().requestFocus();
        }
    }

    private void showScenario(OfferedWatch watch) {
        story.getChildren().setAll(Type.TITLE.paragraph(watch.name()));
        picture.getChildren().clear();
        watch.preview().ifPresent(scenario -> {
            story.getChildren()
                    .addAll(
                            Type.LEAD.paragraph(scenario.description(), Tone.MUTED),
                            new ObjectiveList(look, ShipState.fresh(scenario, 0, WatchDifficulty.NORMAL)));
            showEndings(scenario);
            // A scenario from a file has the first watch's picture.
            String id = watch instanceof OfferedWatch.Loaded shipped ? shipped.shippedId() : null;
            picture.getChildren().add(new ScenarioPoster(look, requireNonNullElse(id, ScenarioReader.FIRST_WATCH)));
        });
        if (watch instanceof OfferedWatch.OnDisk own) {
            showFile(own.file());
        }
        begin.setDisable(watch.preview().isEmpty());
    }

    private void showEndings(Scenario scenario) {
        if (scenario.script().endings().size() > 1) {
            EndingsFound found = new EndingsFound(look, scenario.script().endings());
            story.getChildren().add(found);
            FxCallbacks.onFx(logbook.endingsReached(scenario.name()), found::show, console::showError);
        }
    }

    private void showFile(ScenarioFile file) {
        Label path = Boxes.growing(Boxes.styled(Type.NOTE.paragraph(file.path().toString()), "fine-print"));
        path.setPrefWidth(0);
        Button forget = Boxes.styled(
                Buttons.plain(
                        look,
                        "forget-scenario",
                        look.text("scenarios.forget"),
                        () -> console.whenDone(library.forget(file.path()), done -> listOwnFiles(Optional.empty()))),
                "dense");
        Boxes.show(forget, file.remembered());
        story.getChildren().add(1, Boxes.row(Boxes.WIDE, path, Boxes.unsqueezed(forget)));
        if (file instanceof ScenarioFile.Broken broken) {
            story.getChildren()
                    .addAll(
                            Type.LEAD.paragraph(look.text("scenarios.broken.detail"), Tone.DANGER),
                            Type.BODY.paragraph(faults.firstOf(file.path(), broken.why())));
        }
    }

    private void begin() {
        OptionalLong typed = Fields.seedIn(seed);
        WatchDifficulty difficulty = watchDifficulty.get();
        Consumer<Scenario> start = scenario -> use.begin().accept(new WatchChoice(scenario, typed, difficulty));
        if (chosen.get() instanceof OfferedWatch.OnDisk own) {
            Path file = own.file().path();
            console.whenDone(
                    library.open(file), read -> start.accept(read.scenario()), failure -> faults.show(file, failure));
        } else {
            start.accept(chosen.get().preview().orElseThrow());
        }
    }

    private void openFile() {
        files.toOpen(
                        look.text("scenarios.file"),
                        new FilePicker.Kind(look.text("scenarios.file.kind"), List.of("json", "zip")))
                .ifPresent(file -> FxCallbacks.onFx(
                        library.open(file), read -> offer(file, read), failure -> faults.show(file, failure)));
    }

    private void offer(Path file, ScenarioReader.Loaded read) {
        listOwnFiles(Optional.of(ScenarioLibrary.absolute(file)));
        Stream.concat(read.warnings().stream(), read.impossibilities().stream())
                .findFirst()
                .ifPresent(console::showError);
    }
}
