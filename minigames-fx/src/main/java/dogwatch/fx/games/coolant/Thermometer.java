package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.sim.games.coolant.TemperatureBand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Icon;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import javafx.scene.text.Text;

/** The core's thermometer, with the green band to stay in and the red zone that fails the match. */
final class Thermometer {
    private static final LinearScale DEGREES = new LinearScale(10, 100, 338, 74);
    private static final double MIDDLE = 782;
    private static final double COLUMN_WIDTH = 12;
    private static final double COLUMN_FOOT = 350;
    private static final double BAND_WIDTH = 60;
    private static final double BAND_STROKE = 2;
    private static final double DIM_BAND = 0.2;
    private static final double LIT_BAND = 0.5;
    private static final Vec BULB = new Vec(MIDDLE, 362);
    private static final double BULB_RADIUS = 15;
    private static final Vec READOUT = new Vec(774, 59);
    private static final Vec FIGURE_END = new Vec(747, 5);
    private static final int FIGURE_STEP = 20;
    private static final double LAMP_SECONDS = 0.35;

    private final BoardContext<?> context;
    private final Rectangle band;
    private final Rectangle column = new Rectangle(MIDDLE - COLUMN_WIDTH / 2, 0, COLUMN_WIDTH, 0);
    private final Circle bulb = new Circle(BULB.x(), BULB.y(), BULB_RADIUS);
    private final ImageView marker;
    private final Text readout;
    private final Node tick = Icon.TICK.node(Tone.GROUND);
    private final DampedValue lamp = new DampedValue(LAMP_SECONDS);
    private final DampedValue warmth = new DampedValue(LAMP_SECONDS);

    Thermometer(BoardContext<?> context, CoolantView.Core first) {
        this.context = context;
        Look look = context.look();
        band = zone(first.green(), Tone.GOOD);
        band.setId("green-band");
        Rectangle spike = zone(new TemperatureBand(first.spikeTemperature(), DEGREES.high()), Tone.DANGER);
        Group figures = new Group();
        for (int degrees = FIGURE_STEP; degrees <= DEGREES.high(); degrees += FIGURE_STEP) {
            Vec end = FIGURE_END.plus(new Vec(0, DEGREES.placeOf(degrees)));
            figures.getChildren().add(InstrumentText.SCALE.upTo(end, String.valueOf(degrees), look.color(Tone.MUTED)));
        }
        readout = InstrumentText.READOUT.centred(READOUT, "", look.color(Tone.TEXT));
        marker = look.sprites().centred(CoolantLayout.art("marker"));
        marker.setId("core-marker");
        marker.setTranslateX(MIDDLE);
        context.pieces().add(CoolantLayout.FLUIDS, figures, band, spike, column, bulb, readout, marker);
        Bounds tickSize = tick.getLayoutBounds();
        context.pieces()
                .add(CoolantLayout.FITTINGS, BULB.minus(new Vec(tickSize.getCenterX(), tickSize.getCenterY())), tick);
    }

    private Rectangle zone(TemperatureBand range, Tone tone) {
        double height = DEGREES.lengthOf(range.high() - range.low());
        Rectangle zone = new Rectangle(MIDDLE - BAND_WIDTH / 2, DEGREES.placeOf(range.high()), BAND_WIDTH, height);
        zone.setFill(context.look().color(tone, LIT_BAND));
        zone.setStroke(context.look().color(tone));
        zone.setStrokeWidth(BAND_STROKE);
        zone.setStrokeType(StrokeType.INSIDE);
        return zone;
    }

    void draw(CoolantView.Core core, double seconds) {
        Look look = context.look();
        double top = DEGREES.placeOf(core.temperature());
        column.setY(top);
        column.setHeight(COLUMN_FOOT - top);
        marker.setTranslateY(top);
        readout.setText(look.text("core", Math.round(core.temperature())));

        double lit = lamp.follow(core.inGreen() ? 1 : 0, seconds);
        double hot = warmth.follow(core.temperature() > core.green().centre() ? 1 : 0, seconds);
        Color fluid =
                look.color(Tone.INFO).interpolate(look.color(Tone.DANGER), hot).interpolate(look.color(Tone.GOOD), lit);
        column.setFill(fluid);
        bulb.setFill(fluid);
        tick.setOpacity(lit);
        band.setFill(look.color(Tone.GOOD, Numbers.lerp(DIM_BAND, LIT_BAND, lit)));
    }

    void celebrate(CoolantView.Core core) {
        context.effects().sparks(new Vec(MIDDLE, DEGREES.placeOf(core.temperature())), Tone.GOOD);
    }
}
