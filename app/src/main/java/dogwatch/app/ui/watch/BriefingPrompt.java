package dogwatch.app.ui.watch;

import dogwatch.app.ui.window.Console;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.story.PictureFrame;
import dogwatch.stations.watch.ObjectiveList;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Prompt;
import dogwatch.styles.widgets.Type;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The prompt with a watch's briefing and objectives. */
record BriefingPrompt(Console console, Look look) {
    private static final double WIDTH = 860;
    private static final double WIDTH_WITH_PICTURE = 1480;
    private static final double WORDS_BESIDE_PICTURE = 560;
    private static final double PICTURE_HEIGHT = 480;

    void showBeforeTheWatch(ShipState ship) {
        Button begin = Buttons.primary(
                look, "begin-watch", look.withKey("briefing.begin", KeyControl.CONFIRM), console::dismissQuestion);
        show(ship, "briefing.caption", words(ship, Type.LEAD), WIDTH, begin);
    }

    /** Shows it during the watch, beside the latest picture if there has been one. */
    void showAgain(ShipState ship, Optional<ShipEvent.PictureShown> picture, AuthorPictures pictures) {
        Button close = Buttons.primary(
                look, "close-objectives", look.withKey("objectives.close", KeyControl.BACK), console::dismissQuestion);
        Region body = picture.<Region>map(shown -> new HBox(
                        Boxes.MARGIN,
                        Boxes.wide(words(ship, Type.BODY), WORDS_BESIDE_PICTURE),
                        captioned(shown, pictures)))
                .orElseGet(() -> words(ship, Type.LEAD));
        show(ship, "objectives.caption", body, picture.isPresent() ? WIDTH_WITH_PICTURE : WIDTH, close);
    }

    private void show(ShipState ship, String captionKey, Region body, double width, Button close) {
        Prompt prompt = new Prompt(look.text(captionKey), ship.scenario().name(), "", close).with(body);
        prompt.setId("briefing-prompt");
        prompt.setMaxWidth(width);
        console.ask(prompt, console::dismissQuestion);
    }

    private Region words(ShipState ship, Type type) {
        String briefing = ship.scenario().script().briefing();
        Label story = type.paragraph(briefing.isEmpty() ? ship.scenario().description() : briefing);
        Boxes.show(story, !story.getText().isEmpty());
        return new VBox(Boxes.MARGIN, story, new ObjectiveList(look, ship));
    }

    private Region captioned(ShipEvent.PictureShown shown, AuthorPictures pictures) {
        PictureFrame frame = new PictureFrame(look, pictures, shown.name());
        frame.setPrefHeight(PICTURE_HEIGHT);
        VBox column = Boxes.growing(new VBox(Boxes.GAP, frame, Type.BODY.paragraph(shown.caption())));
        column.setAlignment(Pos.TOP_CENTER);
        column.setPrefWidth(0);
        return column;
    }
}
