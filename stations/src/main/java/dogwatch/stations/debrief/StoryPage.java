package dogwatch.stations.debrief;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The debrief's page that tells the story: its ending, and then each decision, who made it and what it led to. */
final class StoryPage extends VBox {
    private static final double PORTRAIT_SIZE = 72;

    private final Look look;

    StoryPage(Look look, Debrief debrief) {
        super(Boxes.GAP);
        this.look = look;
        setId("debrief-story");
        ShipState ship = debrief.ship();
        ship.ending()
                .ifPresent(ending -> getChildren().add(ending(ending, StoryAccount.lastWords(ship, look.texts()))));
        ship.story().choices().forEach(choice -> getChildren().add(choice(choice)));
    }

    static boolean hasAStory(ShipState ship) {
        return ship.ending().isPresent() || !ship.story().choices().isEmpty();
    }

    private Node ending(StoryEnding ending, List<String> lastWords) {
        Tone tone = ending.won() ? Tone.GOOD : Tone.DANGER;
        VBox words = new VBox(Boxes.GAP);
        lastWords.forEach(line -> words.getChildren().add(Type.NOTE.paragraph(line)));
        words.getChildren().add(Type.TITLE.paragraph(ending.title(), tone));
        if (!ending.text().isEmpty()) {
            words.getChildren().add(Type.BODY.paragraph(ending.text()));
        }
        words.setId("debrief-ending");
        return tone.on(Boxes.styled(words, "card"));
    }

    private Node choice(StoryChoice choice) {
        Texts texts = look.texts();
        Label answer = Type.BODY.paragraph(texts.get(choice.answer()), Tone.of(Station.COMMAND));
        answer.setGraphic(Icon.TICK.node(Tone.of(Station.COMMAND)));
        answer.setGraphicTextGap(Boxes.GAP);
        VBox words = new VBox(
                Boxes.TIGHT,
                Type.NOTE.paragraph(texts.get("story.said", choice.speaker().name(), choice.question()), Tone.TEXT),
                answer,
                Type.NOTE.paragraph(StoryAccount.who(choice, texts)));
        List<String> ledTo = StoryAccount.ledTo(choice, texts);
        (ledTo.isEmpty() ? List.of(texts.get("story.nothing")) : ledTo)
                .forEach(line -> words.getChildren().add(Type.NOTE.paragraph(line, Tone.INFO)));
        words.setPrefWidth(0);
        VBox face = new VBox(
                Boxes.TIGHT,
                Portraits.of(look, choice.speaker().portrait(), PORTRAIT_SIZE),
                Type.SMALL_FIGURE.label(Texts.clock(ShipTime.seconds(choice.at()))));
        face.setAlignment(Pos.TOP_CENTER);
        return Tone.of(Station.COMMAND)
                .on(Boxes.styled(new HBox(Boxes.WIDE, Boxes.unsqueezed(face), Boxes.growing(words)), "card"));
    }
}
