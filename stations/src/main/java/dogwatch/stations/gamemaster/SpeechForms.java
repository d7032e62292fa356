package dogwatch.stations.gamemaster;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.stations.portraits.Portraits;
import dogwatch.stations.story.SingleItemPane;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Stepper;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The forms with which the game master speaks as someone, or puts a question that the scenario does not have. */
final class SpeechForms {
    private static final double FACE = 64;

    private final Look look;
    private final Scenario scenario;
    private final GameMasterScreen.Actions actions;
    private final ObjectProperty<Speaker> speaker;

    SpeechForms(Look look, Scenario scenario, GameMasterScreen.Actions actions) {
        this.look = look;
        this.scenario = scenario;
        this.actions = actions;
        speaker = new SimpleObjectProperty<>(scenario.speakers().get(0));
    }

    Node speak() {
        ObjectProperty<Optional<Station>> to = new SimpleObjectProperty<>(Optional.empty());
        List<Optional<Station>> listeners = Stream.concat(
                        Stream.of(Optional.<Station>empty()),
                        Stream.of(Station.values()).map(Optional::of))
                .toList();
        TextField line = Fields.text("say-line", look.text("say.line"), GameMasterCommand.Announce.LONGEST);
        Button say = Buttons.primary(look, "say-it", look.text("say.send"), () -> {
            actions.send()
                    .accept(new GameMasterCommand.Say(
                            speakerId(), line.getText(), to.get().orElse(null)));
            line.requestFocus();
            line.clear();
        });
        say.disableProperty().bind(line.textProperty().map(String::isBlank));
        say.setMaxWidth(Double.MAX_VALUE);
        line.setOnAction(event -> say.fire());
        Node listener = new Stepper<>(
                look,
                "say-to",
                listeners,
                each -> each.map(station -> look.text("say.to", look.texts().name("station", station)))
                        .orElse(look.text("say.to_all")),
                to);
        return new VBox(
                Boxes.GAP,
                speakerRow("say-speaker"),
                listener,
                line,
                say,
                Boxes.styled(Type.NOTE.paragraph(look.text("say.detail")), "fine-print"));
    }

    Node ask() {
        TextField question = Fields.text("ask-question", look.text("ask.question"), GameMasterCommand.Announce.LONGEST);
        List<TextField> answers = IntStream.rangeClosed(1, DecisionPlan.MOST_OPTIONS)
                .mapToObj(number -> Fields.text(
                        "ask-answer-" + number,
                        look.text(number <= DecisionPlan.FEWEST_OPTIONS ? "ask.answer" : "ask.answer.optional", number),
                        GameMasterCommand.AskCrew.LONGEST_OPTION))
                .toList();
        Supplier<List<String>> typed = () -> answers.stream()
                .map(TextField::getText)
                .filter(text -> !text.isBlank())
                .toList();
        Button ask = Buttons.primary(look, "ask-it", look.text("ask.send"), () -> {
            actions.send().accept(new GameMasterCommand.AskCrew(speakerId(), question.getText(), typed.get(), null));
            question.requestFocus();
            question.clear();
            answers.forEach(TextField::clear);
        });
        GridPane grid = new GridPane(Boxes.GAP, Boxes.GAP);
        answers.forEach(answer -> {
            GridPane.setHgrow(answer, Priority.ALWAYS);
            answer.setPrefWidth(0);
            grid.add(answer, answers.indexOf(answer) % 2, answers.indexOf(answer) / 2);
        });
        for (TextField field : Lists.plus(answers, question)) {
            field.textProperty()
                    .subscribe(text -> ask.setDisable(
                            question.getText().isBlank() || typed.get().size() < DecisionPlan.FEWEST_OPTIONS));
            field.setOnAction(event -> ask.fire());
        }
        Label detail = Boxes.growing(Boxes.styled(
                Type.NOTE.paragraph(look.text("ask.detail", DecisionPlan.USUAL_TIME_LIMIT)), "fine-print"));
        detail.setPrefWidth(0);
        return new VBox(
                Boxes.GAP,
                speakerRow("ask-speaker"),
                question,
                grid,
                Boxes.row(Boxes.GAP, detail, Boxes.unsqueezed(ask)));
    }

    private Node speakerRow(String id) {
        SingleItemPane<Speaker> face =
                new SingleItemPane<>(id + "-face", who -> Portraits.of(look, actions.pictures(), who, FACE));
        speaker.subscribe(who -> face.show(Optional.of(who)));
        return Boxes.row(
                Boxes.GAP,
                face,
                new Stepper<>(look, id, scenario.speakers(), who -> look.texts().get(who.name()), speaker).wrapping());
    }

    private String speakerId() {
        return requireNonNull(speaker.get().id(), "every speaker of a scenario has an id");
    }
}
