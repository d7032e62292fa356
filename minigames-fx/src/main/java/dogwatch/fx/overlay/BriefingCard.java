package dogwatch.fx.overlay;

import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Player;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.DifficultyPips;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The goal, rules and controls, shown before the clock starts. Modifiers and stakes stand on either side of it. */
final class BriefingCard extends Panel {
    private static final double WIDTH = 740;
    private static final int CONTROL_COLUMNS = 2;

    private final Button begin;

    BriefingCard(Look look, Engagement<?, ?, ?> engagement, GameView<?, ?> view, Runnable onBegin, Runnable onLeave) {
        super(look.text("briefing"));
        MiniGameContext context = engagement.match().setup().context();
        setId("briefing");
        begin = Buttons.primary(look, "begin", look.withKey("briefing.begin", KeyControl.CONFIRM), onBegin);
        Button leave = Buttons.plain(look, "leave", look.withKey("briefing.leave", KeyControl.BACK), onLeave);

        HBox facts = Boxes.row(
                Boxes.WIDE,
                new DifficultyPips(look, context.difficulty()),
                Type.NOTE.label(look.text("difficulty", context.difficulty(), Difficulty.MAX)));
        if (context.timeLimit() > 0) {
            facts.getChildren().add(Type.NOTE.label(look.text("briefing.limit", Texts.clock(context.timeLimit()))));
        }
        if (engagement.match().setup().speed() < Player.FULL_SPEED) {
            facts.getChildren()
                    .add(Type.NOTE.label(
                            look.text("at_speed", engagement.match().setup().speed()), Tone.INFO));
        }
        VBox words = new VBox(
                Boxes.GAP, Type.TITLE.paragraph(engagement.heading()), facts, Type.LEAD.paragraph(look.text("goal")));
        look.text("rules").lines().forEach(rule -> words.getChildren().add(bullet(rule)));
        boolean pictured = OverlayFrame.spacious(look, engagement, view);
        getChildren()
                .add(
                        pictured
                                ? new HBox(Boxes.MARGIN, Boxes.growing(words), Covers.of(look, view, Covers.WIDTH))
                                : words);
        getChildren()
                .addAll(
                        apart(Type.CAPTION.label(look.text("briefing.controls"))),
                        controls(OverlayFrame.controls(look, view, engagement)),
                        apart(Boxes.flow(Boxes.WIDE, begin, leave, Type.NOTE.label(look.text("briefing.free")))));
        if (look.zoom() > 1 || OverlayFrame.wide(view) || engagement.placing().half()) {
            // There are no panels to be seen beside the card.
            if (view.heedsModifiers() && !context.modifiers().isEmpty()) {
                getChildren().add(getChildren().size() - 1, SidePanels.modifiers(look, context.modifiers(), view));
            }
            if (!engagement.purpose().practice()) {
                getChildren().add(getChildren().size() - 1, SidePanels.stakes(look, engagement.stakes()));
            }
        }
        setMaxSize(pictured ? WIDTH + Boxes.MARGIN + Covers.WIDTH : WIDTH, USE_PREF_SIZE);
    }

    Button beginButton() {
        return begin;
    }

    private static Node bullet(String rule) {
        Node mark = Icon.DIAMOND.node();
        mark.setTranslateY(Boxes.TIGHT / 2);
        return new HBox(Boxes.GAP, mark, Type.BODY.paragraph(rule));
    }

    private static Node controls(List<Hint> hints) {
        GridPane grid = new GridPane(Boxes.MARGIN, Boxes.GAP);
        for (int i = 0; i < hints.size(); i++) {
            Hint hint = hints.get(i);
            grid.add(
                    Boxes.row(Boxes.GAP, hint.keycap(), Type.BODY.label(hint.meaning())),
                    i % CONTROL_COLUMNS,
                    i / CONTROL_COLUMNS);
        }
        return grid;
    }

    private static Node apart(Node node) {
        VBox.setMargin(node, new Insets(Boxes.GAP, 0, 0, 0));
        return node;
    }
}
