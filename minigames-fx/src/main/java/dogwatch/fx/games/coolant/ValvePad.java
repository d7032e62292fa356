package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Chevrons;
import dogwatch.fx.instruments.Chevrons.Way;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.sim.games.coolant.Valves;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/** The pad that sets both valves, with lines across it for the current heating and cooling. */
final class ValvePad {
    private static final double LEFT = CoolantLayout.SECONDARY.lowPlace();
    private static final double RIGHT = CoolantLayout.SECONDARY.highPlace();
    private static final double FOOT = CoolantLayout.PRIMARY.lowPlace();
    static final int FIGURE_STEP = 4;
    private static final Vec PRIMARY_FIGURE = new Vec(LEFT - 10, 5);
    private static final double SECONDARY_FIGURES_LINE = FOOT + 22;
    static final double GRID_OPACITY = 0.14;
    private static final Vec PRIMARY_CAPTION = new Vec(29, 458);
    private static final Vec SECONDARY_CAPTION = new Vec(244, 666);
    private static final Vec LIMIT_CAPTION = new Vec(160, 354);
    private static final Vec STEADY_CAPTION = new Vec(LEFT + 92, FOOT - 114);
    private static final double STEADY_WIDTH = 14;
    private static final double STEADY_OPACITY = 0.3;
    private static final double UPRIGHT = -90;
    private static final double DIAGONAL = 45;
    private static final Vec CORE_ADVICE = new Vec(RIGHT - 12, 310);
    private static final Vec LOOP_ADVICE = new Vec(RIGHT - 12, 336);
    private static final Vec HEAT_TAG = new Vec(RIGHT - 30, 5);
    private static final Vec COOLING_TAG = new Vec(RIGHT - 100, 5);
    private static final double TAG_PADDING = 5;
    private static final double TAG_HEIGHT = 18;
    private static final double LINE_WIDTH = 3;
    private static final double HEAT_DASH = 8;
    private static final double COOLING_FILL = 0.14;
    private static final double GHOST_RADIUS = 8;
    private static final double CHEVRON_STAND_OFF = 36;

    private final Look look;
    private final LinearScale heat;
    private final Group heatLine;
    private final Line coolingLine;
    private final Rectangle cooling = new Rectangle(LEFT, FOOT, RIGHT - LEFT, 0);
    private final ImageView handle;
    private final Circle ghost;
    private final Chevrons primaryChevrons;
    private final Chevrons secondaryChevrons;
    private final Text coreAdvice;
    private final Text loopAdvice;

    ValvePad(BoardContext<?> context, CoolantView.Pump pump) {
        look = context.look();
        heat = CoolantLayout.heatScale(pump);
        coreAdvice = InstrumentText.ADVICE.upTo(CORE_ADVICE, "", look.color(Tone.TEXT));
        coreAdvice.setId("advice");
        loopAdvice = InstrumentText.ADVICE.upTo(LOOP_ADVICE, "", look.color(CoolantLayout.SECONDARY_TONE));
        cooling.setFill(look.color(CoolantLayout.PRIMARY_TONE, COOLING_FILL));

        coolingLine = level(CoolantLayout.PRIMARY_TONE);
        // The tag is separate from its line, so that the heat line's dashes cross the line but not the label.
        Group coolingTag = tag(COOLING_TAG, "cooling", CoolantLayout.PRIMARY_TONE);
        coolingTag.translateYProperty().bind(coolingLine.translateYProperty());
        Line dashes = level(CoolantLayout.HEAT_TONE);
        dashes.setId("heat-line");
        dashes.getStrokeDashArray().setAll(HEAT_DASH);
        heatLine = new Group(dashes, tag(HEAT_TAG, "heat", CoolantLayout.HEAT_TONE));

        ghost = new Circle(GHOST_RADIUS, null);
        ghost.setStroke(look.color(Tone.STEEL));
        ghost.setStrokeWidth(LINE_WIDTH);
        handle = look.sprites().centred(CoolantLayout.art("handle"));
        handle.setId("valve-handle");
        Group legend = new Group(grid(pump), steadyLoop(pump), captions(), coreAdvice, loopAdvice);
        context.pieces().add(CoolantLayout.FITTINGS, legend, cooling, coolingLine, heatLine, coolingTag, ghost, handle);
        primaryChevrons = new Chevrons(context, CoolantLayout.HANDLES, Tone.TEXT, CHEVRON_STAND_OFF);
        secondaryChevrons =
                new Chevrons(context, CoolantLayout.HANDLES, CoolantLayout.SECONDARY_TONE, CHEVRON_STAND_OFF);
    }

    /** Builds the grid. Both axes are in degrees a second, so equal readings keep the loop's temperature steady. */
    private Group grid(CoolantView.Pump pump) {
        Group grid = new Group();
        Color figures = look.color(Tone.MUTED);
        for (int rate = FIGURE_STEP; rate <= pump.primaryPower(); rate += FIGURE_STEP) {
            double y = heat.placeOf(rate);
            Text figure = InstrumentText.SCALE.upTo(PRIMARY_FIGURE.plus(new Vec(0, y)), String.valueOf(rate), figures);
            grid.getChildren().addAll(faint(new Line(LEFT, y, RIGHT, y)), figure);
        }
        for (int rate = 0; rate <= pump.ventPower(); rate += FIGURE_STEP) {
            double x = CoolantLayout.SECONDARY.placeOf(rate / pump.ventPower());
            Text figure =
                    InstrumentText.SCALE.centred(new Vec(x, SECONDARY_FIGURES_LINE), String.valueOf(rate), figures);
            grid.getChildren().addAll(faint(new Line(x, FOOT, x, CoolantLayout.PRIMARY.highPlace())), figure);
        }
        return grid;
    }

    /** Builds the line on which the loop vents exactly the heat that it takes in, up to the pump's limit. */
    private Group steadyLoop(CoolantView.Pump pump) {
        double primary = pump.ventPower() / (pump.primaryPower() + pump.ventPower());
        Vec end = placeOf(new Valves(primary, 1 - primary));
        Line line = new Line(LEFT, FOOT, end.x(), end.y());
        line.setStroke(look.color(CoolantLayout.SECONDARY_TONE, STEADY_OPACITY));
        line.setStrokeWidth(STEADY_WIDTH);
        line.setStrokeLineCap(StrokeLineCap.BUTT);
        Text name = caption(STEADY_CAPTION, "pad.steady", CoolantLayout.SECONDARY_TONE);
        name.setRotate(-DIAGONAL);
        return new Group(line, name);
    }

    private Group captions() {
        Text primary = caption(PRIMARY_CAPTION, "pad.primary", CoolantLayout.PRIMARY_TONE);
        primary.setRotate(UPRIGHT);
        Text limit = caption(LIMIT_CAPTION, "pad.limit", Tone.CAUTION);
        limit.setRotate(DIAGONAL);
        return new Group(primary, limit, caption(SECONDARY_CAPTION, "pad.secondary", CoolantLayout.SECONDARY_TONE));
    }

    private Text caption(Vec at, String key, Tone tone) {
        return InstrumentText.ENGRAVED.centred(at, look.text(key), look.color(tone));
    }

    /** Builds a label on a coloured plate, to sit on a line. */
    private Group tag(Vec at, String key, Tone tone) {
        Text name = caption(at, key, Tone.GROUND);
        double width = name.getLayoutBounds().getWidth() + 2 * TAG_PADDING;
        Rectangle plate = new Rectangle(at.x() - width / 2, -TAG_HEIGHT / 2, width, TAG_HEIGHT);
        plate.setFill(look.color(tone));
        return new Group(plate, name);
    }

    private Line faint(Line line) {
        line.setStroke(look.color(Tone.MUTED, GRID_OPACITY));
        return line;
    }

    private Line level(Tone tone) {
        Line line = new Line(LEFT, 0, RIGHT, 0);
        line.setStroke(look.color(tone));
        line.setStrokeWidth(LINE_WIDTH);
        line.setStrokeLineCap(StrokeLineCap.BUTT);
        return line;
    }

    void draw(CoolantView view, ValveAdvice valveAdvice, double seconds) {
        Vec levers = placeOf(view.levers());
        handle.setTranslateX(levers.x());
        handle.setTranslateY(levers.y());
        // The ring shows the real flow, which lags the handle under damage and stops at the pump's limit.
        Vec flows = placeOf(view.valves().flows());
        ghost.setCenterX(flows.x());
        ghost.setCenterY(flows.y());
        heatLine.setTranslateY(heat.placeOf(view.core().heating()));
        coolingLine.setTranslateY(heat.placeOf(view.core().cooling()));
        cooling.setY(coolingLine.getTranslateY());
        cooling.setHeight(FOOT - coolingLine.getTranslateY());

        secondaryChevrons.draw(levers, valveAdvice.secondaryWay(), seconds);
        // Opening the primary only makes a boiling loop worse, so then show only the loop's advice.
        boolean ventFirst = valveAdvice.loop() == CoolantView.LoopState.BOILING && valveAdvice.core().way == Way.UP;
        primaryChevrons.draw(levers, ventFirst ? null : valveAdvice.core().way, seconds);
        coreAdvice.setText(ventFirst ? "" : look.texts().name("advice", valveAdvice.core()));
        coreAdvice.setFill(look.color(valveAdvice.core() == ValveAdvice.Core.STEADY ? Tone.GOOD : Tone.TEXT));
        loopAdvice.setText(look.texts().name("advice", valveAdvice.loop()));
    }

    private static Vec placeOf(Valves valves) {
        return new Vec(
                CoolantLayout.SECONDARY.placeOf(valves.secondary()), CoolantLayout.PRIMARY.placeOf(valves.primary()));
    }
}
