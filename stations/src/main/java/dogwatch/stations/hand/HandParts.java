package dogwatch.stations.hand;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.files.Resources;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.hand.HandTones;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The small parts that the hand's plates share. */
final class HandParts {
    private HandParts() {}

    static Node tool(Look look, Tool tool, double zoom) {
        return look.sprite(Art.of(HandParts.class, Keys.of(tool)).zoomed(zoom));
    }

    static Label small(String text, Tone tone) {
        return Boxes.styled(Type.NOTE.label(text, tone), "small");
    }

    static Label strong(String text) {
        return Boxes.styled(Type.BODY.label(text), "strong");
    }

    static Label pin(String text, Tone tone) {
        return tone.on(Boxes.styled(new Label(text), "chip", "pin"));
    }

    static void say(Label label, String text, Tone tone) {
        tone.on(label).setText(text);
    }

    static void say(Label label, HandView.Line line, Look look) {
        say(label, look.texts().get(line.words()), Tone.of(line.ink()));
    }

    static void say(Label label, @Nullable HandNews news, Look look) {
        say(
                label,
                news == null ? "" : look.texts().get(news.text()),
                news == null ? Tone.MUTED : HandTones.of(news.kind()));
    }

    /** Adds a part unmanaged, so that a changing reading lays out only its own plate and not the whole screen. */
    static void lay(Pane parent, Region part, double x, double y, double width, double height) {
        part.setManaged(false);
        part.resizeRelocate(x, y, width, height);
        parent.getChildren().add(part);
    }

    static String styleSheet() {
        return Resources.find(HandParts.class, "hand.css").toExternalForm();
    }
}
