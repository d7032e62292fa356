package dogwatch.fx.overlay;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Result;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.HealthGauge;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The part of the result card shown once the result is saved: changes to the ship, or medal and best score. */
final class ReportLines extends VBox {
    private static final double GAUGE_WIDTH = 240;

    /** The most changes shown. A scenario can chain any number of them, and the log lists them all. */
    private static final int MOST_LINES = 8;

    private final Look look;
    private final Result result;
    private final List<DoubleConsumer> gauges = new ArrayList<>();

    ReportLines(Look look, Result result) {
        super(Boxes.GAP);
        this.look = look;
        this.result = result;
        setId("report");
    }

    void showSaving() {
        getChildren().setAll(Type.NOTE.label(look.text("result.saving")));
    }

    void showUnsaved(String why) {
        getChildren().setAll(Type.BODY.paragraph(look.text("result.unsaved", why), Tone.DANGER));
    }

    void show(ResultReport report) {
        getChildren().clear();
        if (!report.changes().isEmpty()) {
            getChildren().add(Type.CAPTION.label(look.text("result.changes")));
        }
        report.changes().stream().limit(MOST_LINES).forEach(this::addChange);
        report.earlierBest().ifPresent(this::addStanding);
    }

    void moveGauges(double progress) {
        gauges.forEach(gauge -> gauge.accept(progress));
    }

    private void addChange(ResultReport.Change change) {
        HBox line = Boxes.row(Boxes.WIDE, Type.LEAD.label(change.words(), change.tone()), Boxes.spring());
        ResultReport.GaugeMove move = change.gauge();
        if (move != null) {
            HealthGauge gauge = new HealthGauge(GAUGE_WIDTH);
            gauges.add(progress -> gauge.show(Numbers.lerp(move.from(), move.to(), progress)));
            line.getChildren().add(gauge);
        }
        getChildren().add(line);
    }

    private void addStanding(int earlierBest) {
        Medal.earnedBy(result.score())
                .ifPresent(medal -> getChildren()
                        .add(Boxes.row(
                                Boxes.GAP,
                                new MedalBadge(look, medal),
                                Type.HEADING.label(
                                        look.text("result.medal", look.texts().name("medal", medal))))));
        HBox line = Boxes.row(Boxes.MARGIN);
        if (result.score() > earlierBest && result.outcome().succeedsTask()) {
            line.getChildren().add(Type.LEAD.label(look.text("result.new_best"), Tone.YELLOW));
        } else if (earlierBest > result.score()) {
            line.getChildren().add(Type.LEAD.label(look.text("result.best", earlierBest)));
        }
        Medal.nextAbove(result.score())
                .ifPresent(next -> line.getChildren()
                        .add(Type.NOTE.label(
                                look.text("result.next_medal", look.texts().name("medal", next), next.score()))));
        getChildren().add(line);
    }
}
