package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;

/** A graph of the heat that the core is about to make. An announced surge is drawn on top of it. */
final class LoadForecast {
    private static final double SPAN_SECONDS = (CoolantView.FORECAST_SAMPLES - 1) * CoolantView.FORECAST_STEP_SECONDS;
    private static final LinearScale TIME = new LinearScale(0, SPAN_SECONDS, 32, 196);
    private static final double FOOT = 572;
    private static final double CEILING = 490;
    private static final LinearScale HEAT = new LinearScale(0, 13, FOOT, CEILING);
    private static final double FIGURES_LINE = FOOT + 18;
    private static final Vec CAPTION = new Vec(114, 482);
    private static final Vec SURGE_TAG = new Vec(192, CEILING + 17);
    private static final double LOAD_FILL = 0.25;
    private static final double SURGE_FILL = 0.4;
    private static final double LINE_WIDTH = 3;

    private final Look look;
    private final double surgeSeconds;
    private final Polygon load = new Polygon();
    private final Polyline crest = new Polyline();
    private final Polygon surge = new Polygon();
    private final Text surgeTag;

    LoadForecast(BoardContext<?> context, CoolantView first) {
        look = context.look();
        surgeSeconds = first.surge().length();
        load.setFill(look.color(CoolantLayout.HEAT_TONE, LOAD_FILL));
        crest.setStroke(look.color(CoolantLayout.HEAT_TONE));
        crest.setStrokeWidth(LINE_WIDTH);
        crest.setStrokeLineCap(StrokeLineCap.BUTT);
        surge.setId("surge-block");
        surge.setFill(look.color(Tone.DANGER, SURGE_FILL));
        surge.setStroke(look.color(Tone.DANGER));
        surge.setStrokeLineJoin(StrokeLineJoin.BEVEL);
        surgeTag = InstrumentText.ENGRAVED.upTo(SURGE_TAG, "", look.color(Tone.TEXT));
        Group figures = new Group(
                InstrumentText.ENGRAVED.centred(CAPTION, look.text("forecast"), look.color(CoolantLayout.HEAT_TONE)));
        Color muted = look.color(Tone.MUTED);
        figures.getChildren()
                .add(InstrumentText.SCALE.from(new Vec(TIME.lowPlace(), FIGURES_LINE), look.text("now"), muted));
        Vec end = new Vec(TIME.highPlace(), FIGURES_LINE);
        figures.getChildren().add(InstrumentText.SCALE.upTo(end, look.text("later", Math.round(SPAN_SECONDS)), muted));
        context.pieces().add(CoolantLayout.FLUIDS, figures, load, crest, surge, surgeTag);
    }

    void draw(CoolantView view) {
        List<Double> line = outline(view, 0, SPAN_SECONDS, 0);
        crest.getPoints().setAll(line);
        line.addAll(List.of(TIME.highPlace(), FOOT, TIME.lowPlace(), FOOT));
        load.getPoints().setAll(line);

        CoolantView.Surge alarm = view.surge();
        surge.setVisible(alarm.state() != CoolantView.SurgeState.CALM);
        surgeTag.setVisible(surge.isVisible());
        if (surge.isVisible()) {
            boolean coming = alarm.state() == CoolantView.SurgeState.WARNING;
            double start = coming ? alarm.seconds() : 0;
            double end = coming ? start + surgeSeconds : alarm.seconds();
            List<Double> block = outline(view, start, end, alarm.heat());
            block.addAll(outline(view, end, start, 0));
            surge.getPoints().setAll(block);
            surgeTag.setText(look.text("surge.heat", Texts.decimal(alarm.heat())));
        }
    }

    /** Returns the x and y coordinates of the load curve between two times, raised by some extra heat. */
    private List<Double> outline(CoolantView view, double from, double to, double extra) {
        int steps = Math.max(1, (int) Math.ceil(Math.abs(to - from) / CoolantView.FORECAST_STEP_SECONDS));
        List<Double> points = new ArrayList<>();
        for (int step = 0; step <= steps; step++) {
            double time = Numbers.lerp(from, to, (double) step / steps);
            points.add(TIME.placeOf(time));
            points.add(heightAt(view, time, extra));
        }
        return points;
    }

    private double heightAt(CoolantView view, double time, double extra) {
        List<Double> samples = view.forecast();
        double place = TIME.clamp(time) / CoolantView.FORECAST_STEP_SECONDS;
        int before = Math.min((int) place, samples.size() - 2);
        double rate = Numbers.lerp(samples.get(before), samples.get(before + 1), place - before);
        return HEAT.placeOf(rate + extra);
    }
}
