package dogwatch.stations.watch;

import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.portraits.Portraits;
import dogwatch.stations.story.PictureFrame;
import dogwatch.stations.story.SingleItemPane;
import dogwatch.stations.story.SpeakerTag;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.story.StoryLine;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The story's place under a station's cards: a picture, and a line for which a warning has left no room on the banner. */
final class StoryCards extends VBox {
    private static final double FACE = 56;
    private static final double PICTURE_HEIGHT = 168;
    private static final double LEAST_PICTURE_HEIGHT = 56;

    private final Look look;
    private final AuthorPictures pictures;
    private final SingleItemPane<StoryLine> line = new SingleItemPane<>("side-line", this::cardOf);
    private final SingleItemPane<ShipEvent.PictureShown> picture = new SingleItemPane<>("side-picture", this::cardOf);
    private final Runnable enlarge;
    private @Nullable PictureFrame frame;

    StoryCards(Look look, AuthorPictures pictures, Runnable enlarge) {
        super(Boxes.GAP);
        this.look = look;
        this.pictures = pictures;
        this.enlarge = enlarge;
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(line, picture);
    }

    /** {@code crowded} makes the picture small, so that a call's answers stay in view. */
    void show(Optional<StoryLine> displaced, Optional<ShipEvent.PictureShown> shown, boolean crowded) {
        line.show(displaced);
        picture.show(shown);
        if (frame != null) {
            frame.setPrefHeight(crowded ? LEAST_PICTURE_HEIGHT : PICTURE_HEIGHT);
        }
        Boxes.show(this, displaced.isPresent() || shown.isPresent());
    }

    private Node cardOf(StoryLine said) {
        VBox words = Boxes.growing(new VBox(Boxes.styled(Type.NOTE.paragraph(said.text(), Tone.TEXT), "card-note")));
        words.setPrefWidth(0);
        HBox card = Boxes.styled(new HBox(Boxes.GAP, words), "card", "tight");
        Speaker who = said.speaker();
        if (who != null) {
            SpeakerTag.addressee(look, said)
                    .ifPresent(mark -> words.getChildren().add(0, mark));
            words.getChildren().add(0, SpeakerTag.name(look, who));
            card.getChildren().add(0, Portraits.of(look, pictures, who, FACE));
        }
        return card;
    }

    private Node cardOf(ShipEvent.PictureShown shown) {
        frame = new PictureFrame(look, pictures, shown.name());
        Label caption = Boxes.growing(Boxes.styled(Type.NOTE.paragraph(shown.caption(), Tone.TEXT), "fine-print"));
        caption.setPrefWidth(0);
        Button larger = Boxes.styled(
                Buttons.plain(look, "enlarge-picture", look.withKey("picture.enlarge", KeyControl.OBJECTIVES), enlarge),
                "dense");
        larger.setFocusTraversable(false);
        return Boxes.styled(
                new VBox(Boxes.TIGHT, frame, Boxes.row(Boxes.GAP, caption, Boxes.unsqueezed(larger))), "card", "tight");
    }
}
