package dogwatch.fx.overlay;

import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Modifier;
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
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The card that shows a game's goal, rules and controls before the clock starts. */
final class BriefingCard extends Panel {
    private static final double WIDTH = 740;
    private static final int CONTROL_COLUMNS = 2;

    private final Button begin;

    /** What the player can do on any briefing. */
    record Choices(Runnable begin, Runnable leave) {

        Button beginButton(Look look) {
            return Buttons.primary(look, "begin", look.withKey("briefing.begin", KeyControl.CONFIRM), begin);
        }

        Button leaveButton(Look look) {
            return Buttons.plain(look, "leave", look.withKey("briefing.leave", KeyControl.BACK), leave);
        }
    }

    BriefingCard(Look look, MatchFacts facts, GameView<?, ?> view, String title, Choices choices) {
        super(look.text("briefing"));
        setId("briefing");
        begin = choices.beginButton(look);
        Button leave = choices.leaveButton(look);
        Label goal = Type.LEAD.paragraph(look.text("goal"));
        VBox words = new VBox(Boxes.GAP, Type.TITLE.paragraph(title), terms(look, facts), goal);
        words.getChildren().addAll(rules(look));
        VBox lesson = new VBox(
                Boxes.GAP,
                words,
                apart(Type.CAPTION.label(look.text("briefing.controls"))),
                controls(OverlayFrame.controls(look, view, facts)));
        List<Node> panels = panels(look, facts, view);
        boolean pictured = OverlayFrame.spacious(look, facts, view);
        if (pictured) {
            VBox aside = Boxes.wide(new VBox(Boxes.WIDE, Covers.of(look, view, Covers.WIDTH)), Covers.WIDTH);
            aside.getChildren().addAll(panels);
            getChildren().add(new HBox(Boxes.MARGIN, Boxes.growing(lesson), aside));
        } else {
            getChildren().add(lesson);
            getChildren().addAll(panels);
        }
        Node buttons = apart(Boxes.flow(Boxes.WIDE, begin, leave, Type.NOTE.label(look.text("briefing.free"))));
        if (LargeText.on(look)) {
            // The foot of the card is out of view, so the buttons go above the rules.
            words.getChildren().add(words.getChildren().indexOf(goal) + 1, buttons);
        } else {
            getChildren().add(buttons);
        }
        setMaxSize(pictured ? WIDTH + Boxes.MARGIN + Covers.WIDTH : WIDTH, USE_PREF_SIZE);
    }

    /** Returns the match's difficulty, time limit and speed, and whether the ship waits for it. */
    static Node terms(Look look, MatchFacts facts) {
        MiniGameContext context = facts.context();
        FlowPane terms = Boxes.flow(
                Boxes.WIDE,
                new DifficultyPips(look, context.difficulty()),
                Type.NOTE.label(look.text("difficulty", context.difficulty(), Difficulty.MAX)));
        terms.setVgap(Boxes.TIGHT);
        if (context.timeLimit() > 0) {
            terms.getChildren().add(Type.NOTE.label(look.text("briefing.limit", Texts.clock(context.timeLimit()))));
        }
        int speed = facts.speed();
        if (speed < Player.FULL_SPEED) {
            terms.getChildren().add(Type.NOTE.label(look.text("at_speed", speed), Tone.INFO));
        }
        facts.referee().shipTimeNote().ifPresent(note -> terms.getChildren().add(Type.NOTE.label(note, Tone.CAUTION)));
        return terms;
    }

    static List<Node> rules(Look look) {
        return look.text("rules").lines().map(BriefingCard::bullet).toList();
    }

    /** Returns the side panels to put on the card itself, for when they cannot be seen beside it. */
    private static List<Node> panels(Look look, MatchFacts facts, GameView<?, ?> view) {
        List<Modifier> modifiers = facts.context().modifiers();
        List<Node> panels = new ArrayList<>();
        if (look.zoom() > 1 || OverlayFrame.wide(view) || facts.placing().half()) {
            if (view.heedsModifiers() && !modifiers.isEmpty()) {
                panels.add(SidePanels.modifiers(look, modifiers, view));
            }
            if (!facts.purpose().practice()) {
                panels.add(SidePanels.stakes(look, facts.stakes()));
            }
        }
        return panels;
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

    static Node apart(Node node) {
        VBox.setMargin(node, new Insets(Boxes.GAP, 0, 0, 0));
        return node;
    }
}
