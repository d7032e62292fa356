package dogwatch.app.ui.shared;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Type;
import java.util.Optional;
import javafx.event.EventHandler;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;

/** The card that asks a player to join a game. It has keys of its own, so that the player's station goes on working. */
final class InvitationCard extends VBox {
    private static final double WIDTH = 392;
    private static final Insets PLACE = new Insets(0, Boxes.MARGIN, 64, 0);

    /** What the card says. The topic chooses the words on its buttons. */
    record Words(String topic, String headline, String detail) {}

    private final Look look;
    private final Button accept;
    private final Button decline;
    private final EventHandler<KeyEvent> keys = this::onKey;

    InvitationCard(Look look, Words words, Runnable accepted, Runnable declined) {
        super(Boxes.GAP);
        this.look = look;
        accept =
                Buttons.primary(look, "join-match", look.withKey(words.topic() + ".accept", KeyControl.JOIN), accepted);
        decline = Buttons.plain(
                look, "decline-match", look.withKey(words.topic() + ".decline", KeyControl.DECLINE), declined);
        getChildren()
                .addAll(
                        Type.HEADING.paragraph(words.headline(), Tone.YELLOW),
                        Type.BODY.paragraph(words.detail()),
                        Boxes.row(Boxes.GAP, Boxes.growing(accept), Boxes.growing(decline)));
        setId("invitation");
        Tone.YELLOW.on(Boxes.styled(this, "card", "invitation"));
        setMaxSize(WIDTH, USE_PREF_SIZE);
        getTransforms().add(scaleAboutCorner(look.zoom()));
        StackPane.setMargin(this, PLACE);
        sceneProperty().addListener((property, before, after) -> {
            Optional.ofNullable(before).ifPresent(scene -> scene.removeEventFilter(KeyEvent.KEY_PRESSED, keys));
            Optional.ofNullable(after).ifPresent(scene -> scene.addEventFilter(KeyEvent.KEY_PRESSED, keys));
        });
    }

    private Scale scaleAboutCorner(double zoom) {
        Scale scale = new Scale(zoom, zoom);
        scale.pivotXProperty().bind(widthProperty());
        scale.pivotYProperty().bind(heightProperty());
        return scale;
    }

    private void onKey(KeyEvent event) {
        if (getParent().isVisible() && !(event.getTarget() instanceof TextInputControl)) {
            if (means(event, KeyControl.JOIN) || means(event, KeyControl.DECLINE)) {
                event.consume();
                (means(event, KeyControl.JOIN) ? accept : decline).fire();
            }
        }
    }

    /** If the player has bound the key to something else as well, that wins. */
    private boolean means(KeyEvent event, KeyControl control) {
        return look.bindings().is(event, control)
                && !look.preferences().get().keys().inConflict().contains(control);
    }
}
