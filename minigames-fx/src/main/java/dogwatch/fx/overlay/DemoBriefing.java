package dogwatch.fx.overlay;

import dogwatch.fx.board.GameView;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.ScaledRoot;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;

/** The briefing of a game that can show itself being played: the board in the middle, captions above it and the keys beside it. */
final class DemoBriefing extends VBox {

    private static final double SIDE_WIDTH = 330;
    private static final double STEPS_HEIGHT = 76;
    /** In large text only the step that is being shown has its caption up. */
    private static final double ONE_STEP_HEIGHT = 48;
    /** The height of the strip, the title and the caption together. */
    private static final double HEAD_HEIGHT = 204;

    private final Look look;
    private final DemoPlayer<?, ?, ?> player;
    private final List<Node> steps = new ArrayList<>();
    private final LitKeys keys;
    private final Button begin;
    private final Button pause;
    private final Panel rules;
    private boolean rulesWritten;

    DemoBriefing(
            Look look,
            MatchFacts facts,
            GameView<?, ?> view,
            DemoPlayer<?, ?, ?> player,
            String name,
            BriefingCard.Choices choices) {
        super(Boxes.GAP);
        this.look = look;
        this.player = player;
        keys = new LitKeys(look, view.controls(look));
        begin = choices.beginButton(look);
        pause = Buttons.plain(look, "demo-pause", "", this::togglePause);
        rules = new Panel(look.text("briefing.rules"));
        rules.setId("rules");

        rules.setMaxHeight(USE_PREF_SIZE);
        Boxes.show(rules, false);

        VBox title = new VBox(
                Boxes.TIGHT,
                (LargeText.on(look) ? Type.HEADING : Type.TITLE).paragraph(name),
                Type.BODY.paragraph(look.text("goal")));
        VBox ship =
                new VBox(Boxes.WIDE, SidePanels.modifiers(look, facts.context().modifiers(), view));
        if (!facts.stakes().isEmpty()) {
            ship.getChildren().add(SidePanels.stakes(look, facts.stakes()));
        }
        Node card = card(facts, choices);
        if (look.zoom() == 1) {
            ship.getChildren().add(0, title);
            getChildren()
                    .add(centred(new HBox(
                            Boxes.WIDE, Boxes.wide(ship, SIDE_WIDTH), new VBox(Boxes.GAP, captions(), stage()), card)));
        } else {
            getChildren().addAll(title, captions(), centred(new HBox(Boxes.GAP, stage(), card)), ship);
        }
        setAlignment(Pos.CENTER);
        setPadding(new Insets(Boxes.GAP));
        setMaxWidth(ScaledRoot.WIDTH);
        draw();
    }

    private static HBox centred(HBox row) {
        row.setAlignment(Pos.TOP_CENTER);
        return row;
    }

    private Node captions() {
        HBox row = new HBox(Boxes.GAP);
        for (String key : player.steps()) {
            Label number = Boxes.unsqueezed(Type.FIGURE.label(Integer.toString(steps.size() + 1)));
            HBox step = Boxes.styled(
                    Boxes.growing(Boxes.row(Boxes.GAP, number, Type.BODY.paragraph(look.text(key)))), "demo-step");
            step.setPrefWidth(GameView.LARGEST.getWidth() / player.steps().size() - Boxes.GAP);
            step.setMinWidth(0);
            steps.add(step);
        }
        row.getChildren().addAll(steps);
        row.setPrefHeight(LargeText.on(look) ? ONE_STEP_HEIGHT : STEPS_HEIGHT);
        row.setMinHeight(row.getPrefHeight());
        LargeText.fixed(row);
        return new VBox(Boxes.TIGHT, Type.CAPTION.label(look.text("briefing.demo")), row);
    }

    /** The board is never enlarged, as in play. In large text it shrinks to be in view whole under its caption. */
    private Node stage() {
        double room = ScaledRoot.HEIGHT / look.zoom() - HEAD_HEIGHT;
        double scale = Math.min(1 / look.zoom(), room / GameView.LARGEST.getHeight());
        player.node().getTransforms().add(new Scale(scale, scale));
        // The pane takes the board's size, and not that of the sparks which fly outside it.
        Pane board = LargeText.fixed(new Pane(player.node()));
        board.setId("demo-board");
        player.node().setManaged(false);
        board.setMinHeight(GameView.LARGEST.getHeight() * scale);
        StackPane stage = Boxes.wide(new StackPane(board, rules), GameView.LARGEST.getWidth() * scale);
        stage.setMaxHeight(USE_PREF_SIZE);
        StackPane.setMargin(rules, new Insets(Boxes.MARGIN));
        return stage;
    }

    private Node card(MatchFacts facts, BriefingCard.Choices choices) {
        Button more = Buttons.plain(look, "show-rules", look.text("briefing.rules"), this::toggleRules);
        Node terms = BriefingCard.terms(look, facts);
        Node others = Boxes.row(Boxes.GAP, Boxes.growing(more), Boxes.growing(pause));
        Panel card = new Panel(
                look.text("briefing"),
                Type.HEADING.paragraph(facts.heading()),
                terms,
                BriefingCard.apart(Type.CAPTION.label(look.text("briefing.controls"))),
                keys,
                Boxes.spring(),
                others,
                Type.NOTE.paragraph(look.text("briefing.free")));
        // At a large UI scale the foot of the card is out of view, so the two main buttons go under its heading.
        int place = card.getChildren().indexOf(look.zoom() > 1 ? terms : others);
        card.getChildren().addAll(place, List.of(Boxes.growing(begin), Boxes.growing(choices.leaveButton(look))));
        card.setId("briefing");
        return Boxes.wide(card, SIDE_WIDTH);
    }

    /** The rules are laid out only when they are asked for, so that the briefing opens sooner. */
    private void toggleRules() {
        if (!rulesWritten) {
            rules.getChildren().addAll(BriefingCard.rules(look));
            rulesWritten = true;
        }
        Boxes.show(rules, !rules.isVisible());
    }

    Button beginButton() {
        return begin;
    }

    void togglePause() {
        player.togglePause();
        draw();
    }

    void frame(long nanos) {
        player.frame(nanos);
        draw();
    }

    private void draw() {
        int now = player.step();
        for (int index = 0; index < steps.size(); index++) {
            steps.get(index).pseudoClassStateChanged(LitKeys.LIT, index == now);
            Boxes.show(steps.get(index), !LargeText.on(look) || index == Math.max(0, now));
        }
        keys.light(player::lit);
        pause.setText(look.withKey(player.paused() ? "briefing.demo.play" : "briefing.demo.pause", KeyControl.PAUSE));
    }

    void close() {
        player.close();
    }
}
