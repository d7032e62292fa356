package dogwatch.app.ui.lights;

import dogwatch.app.format.lights.Fixture;
import dogwatch.app.format.lights.LightsReader;
import dogwatch.app.lights.LampTest;
import dogwatch.app.lights.RunningLights;
import dogwatch.app.lights.StageLights;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FilePicker;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Where the host chooses a lights file, sees what is sent or what is wrong, tests the lamps and switches them off. */
final class LightsPrompt {
    private static final double WIDTH = 780;
    private static final double NAME_WIDTH = 190;
    private static final double TEST_WIDTH = 176;
    private static final double TALLEST_LIST = 330;

    /** The height of everything but the list, which gets what is left at a large UI scale. */
    private static final double HEIGHT_WITHOUT_LIST = 320;

    private final Console console;
    private final Look look;
    private final FilePicker picker;
    private final StageLights lights;
    private final Label status = Type.BODY.paragraph("");
    private final Label activity = Type.BODY.paragraph("", Tone.INFO);
    private final VBox list = new VBox(Boxes.GAP);
    private final FollowingScrollPane scrolling = new FollowingScrollPane(list);
    private final Button choose;
    private final Button load;
    private final Button testAll;
    private final Button switchOff;
    private final Prompt prompt;

    /** The file that Start or Reload reads, which may be one that has just been refused. */
    private Optional<Path> chosen;

    private List<String> errors = List.of();
    private boolean busy;

    LightsPrompt(Console console, Look look, FilePicker picker, StageLights lights, Optional<Path> lastFile) {
        this.console = console;
        this.look = look;
        this.picker = picker;
        this.lights = lights;
        chosen = lastFile;
        status.setId("lights-status");
        activity.setId("lights-activity");
        list.setId("lights-list");
        list.setPadding(new Insets(Boxes.TIGHT));
        choose = Buttons.plain(look, "lights-choose", look.text("lights.choose"), this::chooseFile);
        load = Buttons.plain(look, "lights-load", "", () -> chosen.ifPresent(this::load));
        testAll = Buttons.plain(
                look,
                "lights-test",
                look.text("lights.test_all"),
                () -> lights.running().ifPresent(RunningLights::testEachLamp));
        switchOff = Buttons.plain(look, "lights-off", look.text("lights.off"), () -> change(lights::stop));
        prompt = new Prompt(
                        look.text("lights.caption"),
                        look.text("lights.title"),
                        "",
                        Buttons.primary(look, "lights-close", look.text("lights.close"), console::dismissQuestion),
                        choose,
                        load,
                        testAll,
                        switchOff)
                .with(new VBox(Boxes.TIGHT, status, activity))
                .with(scrolling);
        prompt.setId("lights");
        prompt.setMaxWidth(WIDTH);
        // Another screen can take the prompt away too, and a test must not go on into the watch.
        prompt.sceneProperty().addListener((property, before, scene) -> {
            if (scene == null) {
                lights.running().ifPresent(RunningLights::endTest);
            }
        });
        rebuild();
    }

    Prompt node() {
        return prompt;
    }

    /** Shows what changes by itself: a network fault, and the step of a test. */
    void refresh() {
        Optional<RunningLights> running = lights.running();
        Optional<String> fault = running.flatMap(RunningLights::fault);
        Optional<LampTest.Step> step = running.flatMap(RunningLights::testStep);
        if (step.isPresent() && fault.isEmpty()) {
            showActivity(
                    Tone.CAUTION,
                    look.text(
                            "lights.testing",
                            step.get().fixture().id(),
                            look.texts().name("lights.shown", step.get().shown())));
        } else if (!errors.isEmpty()) {
            showActivity(Tone.DANGER, look.text("lights.refused"));
        } else {
            showActivity(fault.isPresent() ? Tone.DANGER : Tone.INFO, fault.orElseGet(this::advice));
        }
    }

    private void showActivity(Tone tone, String words) {
        tone.on(activity).setText(words);
    }

    private String advice() {
        if (lights.running().isPresent()) {
            return lights.running()
                    .flatMap(RunningLights::cardInUse)
                    .map(card -> look.text("lights.advice.card", card))
                    .orElse(look.text("lights.advice.test"));
        }
        return chosen.map(path -> look.text("lights.advice.start", String.valueOf(path.getFileName())))
                .orElse(look.text("lights.advice.choose"));
    }

    private void chooseFile() {
        picker.toOpen(look.text("lights.choose.title"), new FilePicker.Kind(look.text("lights.file_kind"), "json"))
                .ifPresent(this::load);
    }

    /** A file that is refused leaves the present one running. */
    private void load(Path path) {
        chosen = Optional.of(path);
        change(() -> lights.start(path, LightsReader.open(path), fault -> {}));
    }

    /** Runs the work off the FX thread, because it reads a file or waits for the stream to end. */
    private void change(Runnable work) {
        if (!busy) {
            busy = true;
            console.whenDone(
                    CompletableFuture.runAsync(work),
                    done -> changed(""),
                    failure -> changed(look.texts().describe(failure)));
        }
    }

    private void changed(String error) {
        busy = false;
        // The folder is left out, as it would fill most of each line.
        errors = chosen.map(path -> error.replace(path + ",", path.getFileName() + ","))
                .orElse(error)
                .lines()
                .toList();
        rebuild();
        if (prompt.getScene() != null && !prompt.isFocusWithin()) {
            prompt.focusSafeChoice();
        }
    }

    private void rebuild() {
        Optional<RunningLights> running = lights.running();
        List<Fixture> fixtures = running.map(on -> on.file().fixtures()).orElse(List.of());
        status.setText(running.map(on -> look.text(
                        "lights.sending",
                        String.valueOf(on.path().getFileName()),
                        on.file().summary()))
                .orElse(look.text("lights.idle")));
        load.setText(look.text(running.isPresent() || !errors.isEmpty() ? "lights.reload" : "lights.start"));
        if (switchOff.isFocused() && running.isEmpty()) {
            prompt.focusSafeChoice();
        }
        Boxes.show(load, chosen.isPresent());
        Boxes.show(testAll, fixtures.stream().anyMatch(fixture -> !fixture.isSwitch()));
        Boxes.show(switchOff, running.isPresent());
        list.getChildren().setAll(errors.stream().map(this::errorLine).toList());
        fixtures.forEach(fixture -> list.getChildren().add(row(fixture)));
        Boxes.show(scrolling, !list.getChildren().isEmpty());
        double room = Math.min(TALLEST_LIST, ScaledRoot.HEIGHT / look.zoom() - HEIGHT_WITHOUT_LIST);
        scrolling
                .prefViewportHeightProperty()
                .bind(list.heightProperty().map(height -> Math.min(room, height.doubleValue())));
        scrolling.setVvalue(0);
        refresh();
    }

    /** A line takes the focus, so that the keyboard can scroll through a long list of errors. */
    private Node errorLine(String error) {
        Label line = Type.NOTE.paragraph(error, Tone.TEXT);
        line.setFocusTraversable(true);
        line.underlineProperty().bind(line.focusedProperty());
        return line;
    }

    private Node row(Fixture fixture) {
        Button test = Buttons.plain(
                look,
                "lights-test-" + fixture.universe() + "-" + fixture.channel(),
                look.text(fixture.isSwitch() ? "lights.test_switch" : "lights.test"),
                () -> lights.running().ifPresent(running -> running.test(fixture)));
        Label name = Boxes.wide(Type.LEAD.paragraph(fixture.id()), NAME_WIDTH);
        test.setPrefWidth(TEST_WIDTH);
        return Boxes.row(Boxes.WIDE, name, Boxes.growing(Type.NOTE.paragraph(fixture.patch())), Boxes.unsqueezed(test));
    }
}
