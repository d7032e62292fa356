package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.sim.games.coolant.TemperatureBand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Arc;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/** The two round gauges: the secondary loop's temperature, and whether the core is gaining or losing heat. */
final class Gauges {
    private static final Vec LOOP_AT = new Vec(176, 162);
    private static final Vec TREND_AT = new Vec(442, 162);
    private static final LinearScale LOOP_SWING = new LinearScale(0, 100, -105, 105);
    private static final LinearScale TREND_SWING = new LinearScale(-8, 8, -105, 105);

    /** The rate of change, in degrees a second, below which the core reads as steady. */
    private static final double LEVEL = 1;

    private static final double ZONE_RADIUS = 46;
    private static final double OUTER_ZONE_WIDTH = 3;
    private static final double GOOD_ZONE_WIDTH = 9;
    private static final double STRAIGHT_UP = 90;
    private static final double SETTLE_SECONDS = 0.15;
    private static final Vec FIGURE = new Vec(0, 25);
    private static final Vec CAPTION = new Vec(0, 41);

    private record Gauge(LinearScale swing, Node needle, DampedValue reading, Text figure, Text caption) {
        void point(double value, double seconds) {
            needle.setRotate(swing.placeOf(reading.follow(value, seconds)));
        }
    }

    private final Look look;
    private final Gauge loop;
    private final Gauge trend;

    Gauges(BoardContext<?> context, CoolantView first) {
        look = context.look();
        loop = gauge(context, LOOP_AT, LOOP_SWING, first.loop().working());
        trend = gauge(context, TREND_AT, TREND_SWING, new TemperatureBand(-LEVEL, LEVEL));
        trend.caption().setText(look.text("trend"));
    }

    private static Gauge gauge(BoardContext<?> context, Vec at, LinearScale swing, TemperatureBand good) {
        Look look = context.look();
        Text figure = InstrumentText.SCALE.centred(FIGURE, "", look.color(Tone.TEXT));
        Text caption = InstrumentText.ENGRAVED.centred(CAPTION, "", look.color(Tone.MUTED));
        Node needle = look.sprites().centred(CoolantLayout.art("gauge-needle"));
        context.pieces()
                .add(
                        CoolantLayout.FITTINGS,
                        at,
                        zone(
                                swing,
                                new TemperatureBand(swing.low(), good.low()),
                                look.color(Tone.INFO),
                                OUTER_ZONE_WIDTH),
                        zone(swing, good, look.color(Tone.GOOD), GOOD_ZONE_WIDTH),
                        zone(
                                swing,
                                new TemperatureBand(good.high(), swing.high()),
                                look.color(Tone.DANGER),
                                OUTER_ZONE_WIDTH),
                        figure,
                        caption,
                        needle);
        return new Gauge(swing, needle, new DampedValue(SETTLE_SECONDS), figure, caption);
    }

    private static Arc zone(LinearScale swing, TemperatureBand band, Color color, double width) {
        double from = swing.placeOf(band.low());
        double to = swing.placeOf(band.high());
        Arc arc = new Arc(0, 0, ZONE_RADIUS, ZONE_RADIUS, STRAIGHT_UP - to, to - from);
        arc.setFill(null);
        arc.setStroke(color);
        arc.setStrokeWidth(width);
        arc.setStrokeLineCap(StrokeLineCap.BUTT);
        return arc;
    }

    void draw(CoolantView view, CoolantView.LoopState state, double seconds) {
        loop.point(view.loop().temperature(), seconds);
        loop.figure().setText(look.text("degrees", Math.round(view.loop().temperature())));
        loop.caption().setText(look.texts().name("gauge", state));
        loop.caption()
                .setFill(look.color(state == CoolantView.LoopState.WORKING ? Tone.MUTED : ValveAdvice.toneOf(state)));
        double rise = view.core().heating() - view.core().cooling();
        trend.point(rise, seconds);
        long whole = Math.round(rise);
        trend.figure().setText(look.text(whole > 0 ? "rate.gain" : "rate", whole));
    }
}
