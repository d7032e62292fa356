package dogwatch.stations.lifesupport;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.kit.TonedText;
import javafx.scene.Node;
import javafx.scene.control.Label;

/** Small pieces that the panel's plates share. */
final class PlateParts {
    private PlateParts() {}

    static Label small(String text, Tone tone) {
        return Boxes.styled(Type.NOTE.label(text, tone), "small");
    }

    static Node sign(Look look, String name, Tone tone) {
        return look.sprite(Art.of(PlateParts.class, "sign-" + name).tinted(tone));
    }

    static void say(Label label, TonedText tonedText) {
        tonedText.tone().on(label).setText(tonedText.text());
    }
}
