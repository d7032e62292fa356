package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.stations.kit.ReadingPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Stepper;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The form with which the game master ends the watch. */
final class EndingForm extends VBox {

    EndingForm(Look look, Scenario scenario, GameMasterScreen.Actions actions) {
        super(Boxes.GAP);
        List<Optional<StoryEnding>> endings = Lists.plus(
                scenario.script().endings().stream().map(Optional::of).toList(), Optional.empty());
        ObjectProperty<Optional<StoryEnding>> chosen = new SimpleObjectProperty<>(endings.get(0));
        Function<Optional<StoryEnding>, String> title =
                ending -> ending.map(StoryEnding::title).orElse(look.text("end.by_objectives"));
        Label verdict = Type.NOTE.label("", Tone.TEXT);
        verdict.setGraphicTextGap(Boxes.GAP);
        Label text = Boxes.styled(Type.NOTE.paragraph(""), "fine-print");
        chosen.subscribe(ending -> {
            boolean won = ending.filter(StoryEnding::won).isPresent();
            Boxes.show(verdict, ending.isPresent());
            (won ? Tone.GOOD : Tone.DANGER).on(verdict).setText(look.text(won ? "end.won" : "end.lost"));
            verdict.setGraphic((won ? Icon.TICK : Icon.CROSS).node());
            text.setText(ending.map(StoryEnding::text).orElse(look.text("end.by_objectives.detail")));
        });
        Button end = Buttons.primary(look, "end-it", look.text("end.send"), () -> {
            GameMasterCommand command = new GameMasterCommand.EndWatch(
                    chosen.get().map(StoryEnding::id).orElse(null));
            actions.askToEnd()
                    .accept(title.apply(chosen.get()), () -> actions.send().accept(command));
        });
        end.setMaxWidth(Double.MAX_VALUE);
        getChildren()
                .addAll(
                        new Stepper<>(look, "ending", endings, title, chosen).wrapping(),
                        verdict,
                        Boxes.growing(ReadingPane.of(text, look.text("end.text"))),
                        Tone.DANGER.on(end));
    }
}
