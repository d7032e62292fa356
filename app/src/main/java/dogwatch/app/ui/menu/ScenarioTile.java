package dogwatch.app.ui.menu;

import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A watch's button in the list: its name, its length and difficulty, and the player's best result. */
final class ScenarioTile extends ToggleButton {
    private static final double FACE_WIDTH = 470;
    private static final double SIGN_WIDTH = 20;
    private static final double SECONDS_PER_MINUTE = 60;

    ScenarioTile(Look look, OfferedWatch watch, List<WatchTable.Best> bests) {
        Optional<WatchTable.Best> best =
                bests.stream().filter(each -> each.name().equals(watch.name())).findFirst();
        boolean won = best.filter(WatchTable.Best::won).isPresent();
        boolean broken = watch.preview().isEmpty();
        String record = best.map(each -> look.text(won ? "scenarios.won" : "scenarios.not_won", each.score()))
                .orElse(look.text("scenarios.unplayed"));
        Node sign = won ? Icon.TICK.node(Tone.GOOD) : Icon.DIAMOND.node(Tone.MUTED);
        Label name = Type.HEADING.paragraph(watch.name());
        VBox words = Boxes.growing(new VBox(
                name, Boxes.styled(Type.NOTE.label(broken ? look.text("scenarios.broken") : record), "fine-print")));
        words.setPrefWidth(0);
        HBox face =
                new HBox(
                        Boxes.WIDE,
                        Boxes.wide(new StackPane(broken ? Icon.WARNING.node(Tone.DANGER) : sign), SIGN_WIDTH),
                        words) {
                    // A button measures its graphic with no width, and a long name must wrap.
                    @Override
                    protected double computePrefHeight(double width) {
                        return super.computePrefHeight(FACE_WIDTH);
                    }

                    @Override
                    protected double computeMinHeight(double width) {
                        return computePrefHeight(width);
                    }
                };
        face.setAlignment(Pos.CENTER_LEFT);
        watch.preview()
                .ifPresent(scenario -> face.getChildren()
                        .addAll(
                                Boxes.unsqueezed(Type.SMALL_FIGURE.label(length(look, scenario))),
                                Boxes.unsqueezed(new DifficultyPips(look, difficulty(scenario)))));
        setGraphic(Boxes.wide(face, FACE_WIDTH));
        getStyleClass().addAll("tile", "low");
        setAccessibleText(watch.name());
        setMaxWidth(Double.MAX_VALUE);
    }

    private static String length(Look look, Scenario scenario) {
        return scenario.script().endless()
                ? look.text("scenarios.endless")
                : look.text("scenarios.minutes", (int) Math.ceil(scenario.duration() / SECONDS_PER_MINUTE));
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
}
