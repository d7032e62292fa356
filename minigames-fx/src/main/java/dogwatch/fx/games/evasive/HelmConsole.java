package dogwatch.fx.games.evasive;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.sim.games.evasive.Helm;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The parts round the chart: the line of advice above it, and below it the burns' cards, the tank and the Fly button. */
final class HelmConsole extends Group {
    private static final Vec ADVICE = new Vec(430, 30);
    private static final Vec FIRST_LINE = new Vec(12, 22);
    private static final Vec SECOND_LINE = new Vec(12, 44);
    private static final double CELL_HEIGHT = 16;
    private static final double CELL_GAP = 2;

    private record Card(Rectangle plate, Text title, Text setting) {}

    private final Look look;
    private final Text advice;
    private final List<Card> cards = new ArrayList<>();
    private final Text fuel;
    private final Group cells = new Group();
    private final Rectangle fly = Geometry.rounded(Geometry.block(EvasiveLayout.FLY));
    private final Text flyWords;
    private int tankShown = -1;
    private int fuelShown = -1;

    HelmConsole(Look look) {
        this.look = look;
        Color text = look.color(Tone.TEXT);
        advice = InstrumentText.ADVICE.centred(ADVICE, "", text);
        advice.setId("helm-advice");
        for (int index = 0; index < Helm.BURNS; index++) {
            Rectangle2D place = EvasiveLayout.card(index);
            Card card = new Card(
                    Geometry.rounded(Geometry.block(place)),
                    InstrumentText.ENGRAVED.from(
                            corner(place).plus(FIRST_LINE), look.text("card.title", index + 1), text),
                    InstrumentText.ENGRAVED.from(corner(place).plus(SECOND_LINE), "", text));
            card.plate().setId("burn-" + index);
            cards.add(card);
            getChildren().addAll(card.plate(), card.title(), card.setting());
        }
        fuel = InstrumentText.ENGRAVED.from(corner(EvasiveLayout.FUEL).plus(FIRST_LINE), "", text);
        fly.setId("fly");
        fly.setStrokeWidth(2);
        flyWords = InstrumentText.ADVICE.centred(
                Geometry.middleOf(EvasiveLayout.FLY).plus(new Vec(0, 7)), look.text("console.fly"), text);
        getChildren().addAll(advice, fuel, cells, fly, flyWords);
    }

    private static Vec corner(Rectangle2D place) {
        return new Vec(place.getMinX(), place.getMinY());
    }

    void draw(EvasiveView view) {
        boolean plotting = view.phase() == EvasiveView.Phase.PLOTTING;
        HelmAdvice now = HelmAdvice.of(view);
        advice.setText(look.texts().get(now.words()));
        advice.setFill(look.color(now.tone()));
        int lit = plotting ? view.selected() : view.course().legAt(view.flownSeconds());
        for (int index = 0; index < Helm.BURNS; index++) {
            Card card = cards.get(index);
            boolean chosen = index == lit;
            card.plate().setFill(look.color(chosen ? Tone.RAISED : Tone.GROUND));
            card.plate().setStroke(look.color(chosen ? Tone.INFO : Tone.LINE));
            card.plate().setStrokeWidth(chosen ? 3 : 1);
            card.title().setFill(look.color(chosen ? Tone.INFO : Tone.MUTED));
            card.setting()
                    .setText(look.texts()
                            .get(HelmAdvice.describe(view.course().burns().get(index))));
        }
        drawTank(view.tank(), view.spareFuel());
        boolean ready = plotting && view.onTarget();
        fly.setFill(look.color(ready ? Tone.GOOD : Tone.GROUND));
        fly.setStroke(look.color(ready ? Tone.GOOD : Tone.LINE));
        flyWords.setFill(look.color(ready ? Tone.GROUND : Tone.MUTED));
    }

    /** Draws a cell for each unit of fuel. Those that the burns will use are hollow. */
    private void drawTank(int tank, int spare) {
        if (tank == tankShown && spare == fuelShown) {
            return;
        }
        tankShown = tank;
        fuelShown = spare;
        fuel.setText(look.text("console.fuel", spare, tank));
        Vec first = corner(EvasiveLayout.FUEL).plus(SECOND_LINE).plus(new Vec(0, CELL_GAP - CELL_HEIGHT));
        double pitch = (EvasiveLayout.FUEL.getWidth() - 2 * SECOND_LINE.x() + CELL_GAP) / tank;
        cells.getChildren().clear();
        for (int index = 0; index < tank; index++) {
            Rectangle cell = new Rectangle(first.x() + index * pitch, first.y(), pitch - CELL_GAP - 1, CELL_HEIGHT);
            cell.setStroke(look.color(Tone.INFO, index < spare ? 1 : 0.4));
            cell.setFill(index < spare ? look.color(Tone.INFO) : null);
            cells.getChildren().add(cell);
        }
    }
}
