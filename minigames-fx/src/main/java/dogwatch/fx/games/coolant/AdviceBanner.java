package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Icon;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The sentence across the top of the board, with the key to press, and a frame round the part that is at fault. */
final class AdviceBanner {
    private static final Rectangle2D PLATE = new Rectangle2D(24, 22, 812, 52);
    private static final Rectangle2D CORE_GAUGE = new Rectangle2D(214, 240, 112, 410);
    private static final Rectangle2D LOOP_GAUGE = new Rectangle2D(470, 240, 358, 128);
    private static final Rectangle2D PUMP = new Rectangle2D(462, 516, 374, 142);
    private static final Vec ICON = new Vec(40, 39);
    private static final Vec WORDS = new Vec(72, 55);
    private static final double GAP = 14;
    private static final double EDGE = 4;
    private static final double PLATE_OPACITY = 0.16;

    private final Look look;
    private final Rectangle plate = frame();
    private final Rectangle fault = frame();
    private final Node tick = Geometry.moved(Icon.TICK.node(Tone.GOOD), ICON);
    private final Node warning = Geometry.moved(Icon.WARNING.node(), ICON);
    private final Text words;
    private final KeyCap key;

    AdviceBanner(BoardContext<?> context) {
        look = context.look();
        words = InstrumentText.ADVICE.from(WORDS, "", look.color(Tone.TEXT));
        words.setId("advice");
        key = new KeyCap(look);
        key.setId("advice-key");
        fault.setId("fault");
        fit(plate, PLATE);
        context.pieces().add(CoolantLayout.FITTINGS, plate, tick, warning, words, key);
        context.pieces().add(CoolantLayout.FITTINGS, fault);
    }

    private static Rectangle frame() {
        Rectangle frame = Geometry.rounded(new Rectangle(0, 0, null));
        frame.setStrokeWidth(EDGE);
        return frame;
    }

    private static void fit(Rectangle frame, Rectangle2D area) {
        frame.setX(area.getMinX());
        frame.setY(area.getMinY());
        frame.setWidth(area.getWidth());
        frame.setHeight(area.getHeight());
    }

    void draw(ValveAdvice advice, CoolantView view) {
        words.setText(
                look.text("advice." + Keys.of(advice), Texts.percent(view.loop().efficiency())));
        if (!look.color(advice.tone).equals(plate.getStroke())) {
            plate.setStroke(look.color(advice.tone));
            plate.setFill(look.color(advice.tone, PLATE_OPACITY));
            fault.setStroke(look.color(advice.tone));
            advice.tone.on(warning);
        }
        tick.setVisible(advice == ValveAdvice.STEADY);
        warning.setVisible(!tick.isVisible());
        key.setVisible(advice.key != null);
        if (advice.key != null) {
            key.show(advice.key, true);
            double x = words.getLayoutBounds().getMaxX() + GAP + key.width() / 2;
            Geometry.moved(key, new Vec(x, PLATE.getMinY() + PLATE.getHeight() / 2));
        }
        fault.setVisible(advice.fault != null);
        if (advice.fault != null) {
            fit(
                    fault,
                    switch (advice.fault) {
                        case CORE -> CORE_GAUGE;
                        case LOOP -> LOOP_GAUGE;
                        case PUMP -> PUMP;
                    });
        }
    }
}
