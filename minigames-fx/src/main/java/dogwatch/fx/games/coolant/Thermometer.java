package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.Geometry;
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
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import javafx.scene.text.Text;
import javafx.scene.transform.Rotate;

/** The thermometer of the core or of the loop, with the band to stay in and an arrow for the way that it is going. */
final class Thermometer {
    private static final Track CORE = new Track(new LinearScale(10, 100, 596, 320), 280, true);
    private static final Track LOOP = new Track(new LinearScale(0, 100, 526, 810), 310, false);
    private static final double COLUMN_WIDTH = 12;
    private static final double BAND_WIDTH = 56;
    private static final double BAND_STROKE = 2;
    private static final double DIM_BAND = 0.2;
    private static final double LIT_BAND = 0.5;
    private static final double BULB_RADIUS = 15;
    private static final int FIGURE_STEP = 20;
    private static final Vec FIGURE_END = new Vec(-34, 5);
    private static final double ZONE_WORDS_OFFSET = 48;
    private static final double ARROW_LENGTH = 20;
    private static final double ARROW_HALF_WIDTH = 11;
    private static final double LAMP_SECONDS = 0.35;

    /** The gain of heat at which the arrow is longest. */
    private static final double FASTEST_GAIN = 4;

    /** Where the parts round the tube are. */
    private record Face(Vec symbol, Vec name, Vec readout, Vec bulb) {}

    private final BoardContext<?> context;
    private final Track track;
    private final TemperatureBand good;
    private final Tone goodTone;
    private final Rectangle band;
    private final Rectangle column = new Rectangle();
    private final Circle bulb;
    private final Group marker;
    private final Polygon arrow = new Polygon();
    private final Text readout;
    private final Node tick = Icon.TICK.node(Tone.GROUND);
    private final DampedValue lamp = new DampedValue(LAMP_SECONDS);
    private final DampedValue warmth = new DampedValue(LAMP_SECONDS);

    static Thermometer ofCore(BoardContext<?> context, CoolantView.Core first) {
        Look look = context.look();
        Group scale = new Group(zone(
                look,
                CORE,
                new TemperatureBand(first.spikeTemperature(), CORE.scale().high()),
                Tone.DANGER));
        for (int degrees = FIGURE_STEP; degrees <= CORE.scale().high(); degrees += FIGURE_STEP) {
            scale.getChildren()
                    .add(InstrumentText.SCALE.upTo(
                            CORE.at(degrees).plus(FIGURE_END), String.valueOf(degrees), look.color(Tone.MUTED)));
        }
        Face face = new Face(new Vec(240, 261), new Vec(256, 268), new Vec(274, 301), new Vec(280, 620));
        return new Thermometer(context, "core", CORE, face, CoolantLayout.CORE_TONE, first.green(), Tone.GOOD, scale);
    }

    static Thermometer ofLoop(BoardContext<?> context, CoolantView.Loop first) {
        Look look = context.look();
        TemperatureBand working = first.working();
        Group scale = new Group(
                zoneWord(look, working.low() / 2, CoolantView.LoopState.ICING),
                zoneWord(look, working.centre(), CoolantView.LoopState.WORKING),
                zoneWord(look, (working.high() + LOOP.scale().high()) / 2, CoolantView.LoopState.BOILING));
        Face face = new Face(new Vec(496, 261), new Vec(512, 268), new Vec(610, 271), new Vec(502, 310));
        // The loop's band is not green, as only the core's band runs the clock.
        return new Thermometer(
                context, "loop", LOOP, face, CoolantLayout.LOOP_TONE, working, CoolantLayout.LOOP_TONE, scale);
    }

    private Thermometer(
            BoardContext<?> context,
            String gauge,
            Track track,
            Face face,
            Tone tone,
            TemperatureBand good,
            Tone goodTone,
            Node scale) {
        Look look = context.look();
        this.context = context;
        this.track = track;
        this.good = good;
        this.goodTone = goodTone;
        band = zone(look, track, good, goodTone);
        band.setId(gauge + "-band");
        bulb = new Circle(face.bulb().x(), face.bulb().y(), BULB_RADIUS);
        readout = InstrumentText.BIG_READOUT.centred(face.readout(), "", look.color(Tone.TEXT));
        Node line = look.sprites().centred(CoolantLayout.art("marker"));
        line.setId(gauge + "-marker");
        arrow.setFill(look.color(Tone.TEXT));
        arrow.setStroke(look.color(Tone.GROUND));
        marker = new Group(line, arrow);
        marker.getTransforms().add(new Rotate(track.turn()));
        Bounds tickSize = tick.getLayoutBounds();
        Geometry.moved(tick, face.bulb().minus(new Vec(tickSize.getCenterX(), tickSize.getCenterY())));
        Node symbol = Geometry.moved(
                look.sprites().centred(CoolantLayout.art(gauge + "-symbol").tinted(tone)), face.symbol());
        Text name = InstrumentText.ADVICE.from(face.name(), look.text(gauge), look.color(tone));
        context.pieces()
                .add(CoolantLayout.FLUIDS, new Group(scale, symbol, name), band, column, bulb, tick, readout, marker);
    }

    private static Text zoneWord(Look look, double degrees, CoolantView.LoopState state) {
        return InstrumentText.ENGRAVED.centred(
                LOOP.beside(degrees, ZONE_WORDS_OFFSET), look.texts().name("gauge", state), look.color(Tone.MUTED));
    }

    private static Rectangle zone(Look look, Track track, TemperatureBand range, Tone tone) {
        Rectangle zone = track.lay(new Rectangle(), range.low(), range.high(), BAND_WIDTH);
        zone.setFill(look.color(tone, LIT_BAND));
        zone.setStroke(look.color(tone));
        zone.setStrokeWidth(BAND_STROKE);
        zone.setStrokeType(StrokeType.INSIDE);
        return zone;
    }

    /** Draws a reading. Whether it is in the band is given apart, as that stays true when the reading jitters. */
    void draw(double temperature, boolean inBand, double gain, double seconds) {
        Look look = context.look();
        // The column starts inside the bulb, below the scale.
        Vec top = track.at(temperature);
        column.setX(track.upright() ? top.x() - COLUMN_WIDTH / 2 : bulb.getCenterX());
        column.setY(track.upright() ? top.y() : top.y() - COLUMN_WIDTH / 2);
        column.setWidth(track.upright() ? COLUMN_WIDTH : top.x() - bulb.getCenterX());
        column.setHeight(track.upright() ? bulb.getCenterY() - top.y() : COLUMN_WIDTH);
        Geometry.moved(marker, top);
        double tip = Math.rint(-ARROW_LENGTH * Numbers.clamp(gain / FASTEST_GAIN, -1, 1));
        arrow.getPoints().setAll(-ARROW_HALF_WIDTH, 0.0, 0.0, tip, ARROW_HALF_WIDTH, 0.0);
        readout.setText(look.text("degrees", Math.round(temperature)));

        double lit = lamp.follow(inBand ? 1 : 0, seconds);
        double hot = warmth.follow(temperature > good.centre() ? 1 : 0, seconds);
        Color fluid =
                look.color(Tone.INFO).interpolate(look.color(Tone.DANGER), hot).interpolate(look.color(goodTone), lit);
        column.setFill(fluid);
        bulb.setFill(fluid);
        tick.setOpacity(lit);
        band.setFill(look.color(goodTone, Numbers.lerp(DIM_BAND, LIT_BAND, lit)));
    }

    void celebrate(double temperature) {
        context.effects().sparks(track.at(temperature), goodTone);
    }
}
