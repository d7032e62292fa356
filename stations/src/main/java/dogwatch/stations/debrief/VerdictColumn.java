package dogwatch.stations.debrief;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.stations.watch.ObjectiveList;
import dogwatch.styles.Look;
import dogwatch.styles.Preferences;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.debrief.Award;
import dogwatch.viewmodels.debrief.Debrief;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The debrief's left column: the verdict and its reason, the score, the objectives and the awards. */
final class VerdictColumn extends VBox {
    private static final double COUNT_SECONDS = 1.2;
    private static final int PART_ROWS = 4;

    private final Look look;
    private final int total;
    private final Label score = Type.BIG_FIGURE.label("");

    VerdictColumn(Look look, Debrief debrief, int speed) {
        super(Boxes.GAP);
        this.look = look;
        ShipState ship = debrief.ship();
        Scoring.Score parts = Scoring.of(ship);
        total = parts.total();
        Outcome outcome = debrief.outcome();
        Tone tone = Tone.of(outcome);
        score.setId("debrief-score");
        Label epilogue = Type.NOTE.paragraph(debrief.epilogue());
        Boxes.show(epilogue, !debrief.epilogue().isEmpty());
        Panel verdict = new Panel(
                ship.scenario().name(),
                Boxes.row(
                        Boxes.WIDE,
                        Icon.of(outcome).node(),
                        Type.TITLE.label(look.texts().name("debrief", debrief.verdict()), tone)),
                Type.BODY.paragraph(debrief.why(look.texts())),
                epilogue,
                Boxes.row(
                        Boxes.GAP,
                        score,
                        Type.NOTE.label(look.text("debrief.points")),
                        Boxes.spring(),
                        Type.SMALL_FIGURE.label(look.text(
                                // A leg cannot be played again from its seed, so that is left out.
                                ship.scenario().script().leg() == null ? "debrief.seed" : "debrief.of_a_leg",
                                ship.seed(),
                                look.texts().name("difficulty.watch", ship.difficulty())))),
                parts(parts));
        if (speed < Preferences.USUAL_PERCENT) {
            verdict.getChildren().add(Type.BODY.label(look.text("at_speed", speed), Tone.INFO));
        }
        verdict.setId("debrief-verdict");
        getChildren().add(tone.on(verdict));
        if (!ship.objectives().isEmpty()) {
            getChildren().add(new Panel(look.text("debrief.objectives"), new ObjectiveList(look, ship)));
        }
        getChildren().add(Boxes.growing(awards(Award.of(debrief))));
        getChildren().forEach(panel -> Boxes.styled(panel, "tight"));
        countUp(0);
    }

    void countUp(double age) {
        score.setText(Long.toString(Math.round(total * (look.reducedMotion() ? 1 : Math.min(1, age / COUNT_SECONDS)))));
    }

    private Node parts(Scoring.Score parts) {
        List<Node> cells = List.of(
                part("tasks", parts.tasks()),
                part("objectives", parts.objectives()),
                part("condition", parts.condition()),
                part("distance", parts.distance()),
                part("pay", parts.pay()),
                part("morale", parts.morale()),
                part("parts", parts.parts()),
                part("damage", parts.damage()));
        GridPane grid = new GridPane(Boxes.WIDE, 0);
        grid.setId("debrief-parts");
        for (int index = 0; index < cells.size(); index++) {
            grid.add(cells.get(index), index / PART_ROWS, index % PART_ROWS);
        }
        return grid;
    }

    private Node part(String name, int points) {
        Label figure = Type.SMALL_FIGURE.label(ScorePage.signed(points), points < 0 ? Tone.DANGER : Tone.TEXT);
        Node row = Boxes.row(
                Boxes.GAP,
                Type.NOTE.label(look.text("debrief.part." + name)),
                Boxes.spring(),
                Boxes.unsqueezed(figure));
        GridPane.setHgrow(row, Priority.ALWAYS);
        return row;
    }

    private Panel awards(List<Award> awards) {
        Panel panel = Tone.YELLOW.on(new Panel(look.text("debrief.awards")));
        panel.setId("debrief-awards");
        for (Award award : awards) {
            String key = "award." + Keys.of(award.kind());
            VBox words = new VBox(
                    Type.BODY.label(look.text(key), Tone.YELLOW),
                    Type.NOTE.paragraph(look.text(key + ".why", award.name(), award.figure())));
            panel.getChildren().add(Boxes.row(Boxes.WIDE, look.sprite(Art.of(VerdictColumn.class, "rosette")), words));
        }
        if (awards.isEmpty()) {
            panel.getChildren().add(Type.NOTE.label(look.text("debrief.no_awards")));
        }
        return panel;
    }
}
