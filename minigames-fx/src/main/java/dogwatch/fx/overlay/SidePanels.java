package dogwatch.fx.overlay;

import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Builds the panels that stand beside the board. */
final class SidePanels {
    private static final int INTENSITY_SEGMENTS = 10;
    private static final double INTENSITY_WIDTH = 110;
    private static final double INTENSITY_HEIGHT = 10;
    private static final double STAKE_LABEL_WIDTH = 64;

    private SidePanels() {}

    static Panel modifiers(Look look, List<Modifier> modifiers, GameView<?, ?> view) {
        Panel panel = new Panel(look.text("against"));
        panel.setId("modifiers");
        if (modifiers.isEmpty()) {
            panel.getChildren().add(Type.NOTE.paragraph(look.text("against.none")));
        }
        for (Modifier modifier : modifiers) {
            HBox title = Tone.CAUTION.on(Boxes.row(
                    Boxes.GAP,
                    Icon.WARNING.node(),
                    Type.HEADING.label(look.texts().name("modifier", modifier.type())),
                    Boxes.spring(),
                    new Meter(INTENSITY_SEGMENTS, INTENSITY_WIDTH, INTENSITY_HEIGHT).showing(modifier.intensity())));
            Label cause = Type.NOTE.label(look.texts().get(modifier.cause()));
            VBox entry = new VBox(Boxes.TIGHT, title, cause, Type.BODY.paragraph(view.effectOf(modifier, look)));
            entry.setPadding(new Insets(Boxes.TIGHT, 0, Boxes.TIGHT, 0));
            panel.getChildren().add(entry);
        }
        return panel;
    }

    static Panel stakes(Look look, List<MatchRequest.Stake> stakes) {
        Panel panel = new Panel(look.text("stakes"));
        panel.setId("stakes");
        for (MatchRequest.Stake stake : stakes) {
            Label label = Boxes.wide(Type.BODY.label(stake.label(), stake.tone()), STAKE_LABEL_WIDTH);
            panel.getChildren().add(new HBox(Boxes.GAP, label, Type.BODY.paragraph(stake.consequence())));
        }
        return panel;
    }

    /** Repeats the demonstration's captions, for a player who has forgotten them or skipped them. */
    static Panel steps(Look look, List<String> captionKeys) {
        Panel panel = new Panel(look.text("how_to_play"));
        panel.setId("how-to-play");
        for (int index = 0; index < captionKeys.size(); index++) {
            Label number = Boxes.unsqueezed(Type.SMALL_FIGURE.label(Integer.toString(index + 1)));
            panel.getChildren()
                    .add(new HBox(
                            Boxes.GAP, number, Type.BODY.paragraph(look.text(captionKeys.get(index)), Tone.MUTED)));
        }
        return panel;
    }
}
