package dogwatch.stations.debrief;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.debrief.Debrief;
import dogwatch.viewmodels.debrief.StoryAccount;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The debrief's page that tells the story: its ending, and then each decision, who made it and what it led to. */
final class StoryRecapPage extends VBox {
    private static final double PORTRAIT_SIZE = 72;

    private final Look look;
    private final AuthorPictures pictures;

    StoryRecapPage(Look look, AuthorPictures pictures, Debrief debrief) {
        super(Boxes.GAP);
        this.look = look;
        this.pictures = pictures;
        setId("debrief-story");
        ShipState ship = debrief.ship();
        VBox close = Boxes.styled(new VBox(Boxes.GAP), "card");
        close.setId("debrief-ending");
        StoryAccount.lastWords(ship, look.texts())
                .forEach(line -> close.getChildren().add(Type.NOTE.paragraph(line)));
        ship.ending().ifPresent(ending -> tell(ending, close));
        Boxes.show(close, !close.getChildren().isEmpty());
        getChildren().add(close);
        ship.story().choices().forEach(choice -> getChildren().add(choice(choice)));
    }

    static boolean hasAStory(ShipState ship) {
        return ship.ending().isPresent() || !ship.story().choices().isEmpty();
    }

    private static void tell(StoryEnding ending, VBox card) {
        card.getChildren().add(Type.TITLE.paragraph(ending.title(), ending.won() ? Tone.GOOD : Tone.DANGER));
        if (!ending.text().isEmpty()) {
            card.getChildren().add(Type.BODY.paragraph(ending.text()));
        }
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
        Region results = results(choice);
        words.setPrefWidth(0);
        results.setPrefWidth(0);
        Region both = LargeText.on(look)
                ? new VBox(Boxes.GAP, words, results)
                : new HBox(Boxes.MARGIN, Boxes.growing(words), Boxes.growing(results));
        both.setPrefWidth(0);
        VBox face = new VBox(
                Boxes.TIGHT,
                Portraits.of(look, pictures, choice.speaker(), PORTRAIT_SIZE),
                Type.SMALL_FIGURE.label(Texts.clock(ShipTime.seconds(choice.at()))));
        face.setAlignment(Pos.TOP_CENTER);
        return Tone.of(Station.COMMAND)
                .on(Boxes.styled(new HBox(Boxes.WIDE, Boxes.unsqueezed(face), Boxes.growing(both)), "card"));
    }

    private Region results(StoryChoice choice) {
        VBox lines = new VBox(Boxes.GAP, Type.NOTE.paragraph(look.text("story.led_to"), Tone.INFO));
        List<String> ledTo = StoryAccount.ledTo(choice, look.texts());
        (ledTo.isEmpty() ? List.of(look.text("story.nothing")) : ledTo)
                .forEach(line -> lines.getChildren().add(Type.NOTE.paragraph(line)));
        return lines;
    }
}
