package dogwatch.stations.command;

import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Meter;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandText;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/** The three states of alert, over what Command has to spend: morale, pay and repair parts. */
final class AlertPlate extends TilePlate {
    private static final Rectangle2D BOX = new Rectangle2D(848, 328, 296, 300);
    private static final Rectangle2D FIRST_ALERT = new Rectangle2D(10, 36, 276, 62);
    private static final double GAP = 4;
    private static final Rectangle2D SUPPLIES = new Rectangle2D(16, 236, 268, 58);
    private static final Rectangle2D MORALE_METER = new Rectangle2D(0, 46, 88, 6);
    private static final int SEGMENTS = 10;
    private static final double COLUMN = 104;
    private static final double CAPTION_HEIGHT = 18;
    private static final double FIGURE_HEIGHT = 28;

    private final PanelPart supplies = add(new PanelPart(SUPPLIES));
    private final FixedLabel morale;
    private final FixedLabel pay;
    private final FixedLabel parts;
    private final Meter spirits;

    AlertPlate(Look look, CommandText text) {
        super(look, text, "alert", BOX);
        addTile(CommandControl.GREEN, Tone.GOOD, FIRST_ALERT);
        addTile(CommandControl.YELLOW, Tone.CAUTION, below(FIRST_ALERT, 1, GAP));
        addTile(CommandControl.RED, Tone.DANGER, below(FIRST_ALERT, 2, GAP));
        supplies.setId("supplies");
        morale = addFigure("morale", 0);
        pay = addFigure("pay", 1);
        parts = addFigure("parts", 2);
        spirits = supplies.add(new Meter(SEGMENTS, MORALE_METER.getWidth(), MORALE_METER.getHeight()), MORALE_METER);
    }

    private FixedLabel addFigure(String name, int column) {
        double left = column * COLUMN;
        double width = Math.min(COLUMN, SUPPLIES.getWidth() - left);
        supplies.add(new FixedLabel(
                        FixedLabel.Face.CAPTION, new Rectangle2D(left, 0, width, CAPTION_HEIGHT), Pos.CENTER_LEFT))
                .show(look.text("supplies." + name), Tone.MUTED);
        return supplies.add(new FixedLabel(
                FixedLabel.Face.FIGURE, new Rectangle2D(left, CAPTION_HEIGHT, width, FIGURE_HEIGHT), Pos.CENTER_LEFT));
    }

    Node supplies() {
        return supplies;
    }

    @Override
    void refresh() {
        Supplies stock = text.ship().supplies();
        boolean low = stock.morale() < Supplies.LOW_MORALE;
        Tone mood = low ? Tone.DANGER : Math.round(stock.morale()) < Supplies.USUAL_MORALE ? Tone.CAUTION : Tone.GOOD;
        morale.show(look.text(low ? "supplies.morale.low" : "supplies.figure", Math.round(stock.morale())), mood);
        mood.on(spirits).showing(stock.morale() / Gauge.FULL);
        pay.show(look.text("supplies.figure", Math.round(stock.pay())), Tone.YELLOW);
        parts.show(look.text("supplies.figure", stock.allParts()), stock.allParts() == 0 ? Tone.DANGER : Tone.TEXT);
    }
}
