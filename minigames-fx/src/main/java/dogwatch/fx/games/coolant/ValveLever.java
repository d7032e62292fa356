package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Chevrons;
import dogwatch.fx.instruments.Chevrons.Way;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;

/** One valve's lever, with its two keys and a mark at the opening that would hold its thermometer steady. */
final class ValveLever {
    private static final double BAR_WIDTH = 30;
    private static final double BAR_OPACITY = 0.55;
    private static final double MARK_REACH = 28;
    private static final double MARK_WIDTH = 3;
    private static final double CHEVRON_STAND_OFF = 30;

    private static final Vec TAG_BESIDE = new Vec(59, 5);
    private static final Vec TAG_ABOVE = new Vec(0, -34);

    /** A key that moves the lever: the way that it goes, and where its cap and its word are. */
    private record Key(KeyControl control, Way way, Vec at, Vec word) {}

    private final Track track;
    private final Key close;
    private final Key open;
    private final KeyCap closeCap;
    private final KeyCap openCap;
    private final Rectangle bar = new Rectangle();
    private final Group steady;
    private final Node handle;
    private final Chevrons chevrons;

    static ValveLever ofCoreValve(BoardContext<?> context) {
        return new ValveLever(
                context,
                "core",
                CoolantLayout.CORE_LEVER,
                CoolantLayout.CORE_TONE,
                new Key(KeyControl.DOWN, Way.DOWN, new Vec(362, 637), new Vec(422, 642)),
                new Key(KeyControl.UP, Way.UP, new Vec(362, 256), new Vec(418, 261)));
    }

    static ValveLever ofRadiatorValve(BoardContext<?> context) {
        return new ValveLever(
                context,
                "loop",
                CoolantLayout.RADIATOR_LEVER,
                CoolantLayout.LOOP_TONE,
                new Key(KeyControl.LEFT, Way.LEFT, new Vec(500, 478), new Vec(554, 483)),
                new Key(KeyControl.RIGHT, Way.RIGHT, new Vec(797, 478), new Vec(743, 483)));
    }

    private ValveLever(BoardContext<?> context, String gauge, Track track, Tone tone, Key close, Key open) {
        Look look = context.look();
        this.track = track;
        this.close = close;
        this.open = open;
        closeCap = Geometry.moved(new KeyCap(look), close.at());
        openCap = Geometry.moved(new KeyCap(look), open.at());
        bar.setFill(look.color(tone, BAR_OPACITY));
        Line mark = new Line(-MARK_REACH, 0, MARK_REACH, 0);
        mark.setId(gauge + "-steady");
        mark.setRotate(track.turn());
        mark.setStroke(look.color(Tone.TEXT));
        mark.setStrokeWidth(MARK_WIDTH);
        Vec tag = track.upright() ? TAG_BESIDE : TAG_ABOVE;
        steady = new Group(mark, InstrumentText.ENGRAVED.centred(tag, look.text("steady"), look.color(Tone.TEXT)));
        Node grip = look.sprites().centred(CoolantLayout.art("handle").tinted(tone));
        grip.setId(gauge + "-handle");
        grip.setRotate(track.turn());
        handle = new Group(
                grip,
                look.sprites().centred(CoolantLayout.art(gauge + "-symbol").tinted(Tone.GROUND)));
        context.pieces()
                .add(
                        CoolantLayout.FITTINGS,
                        closeCap,
                        openCap,
                        bar,
                        InstrumentText.ENGRAVED.centred(close.word(), look.text("close"), look.color(Tone.MUTED)),
                        InstrumentText.ENGRAVED.centred(open.word(), look.text("open"), look.color(Tone.MUTED)),
                        steady,
                        handle);
        chevrons = new Chevrons(context, CoolantLayout.HANDLES, Tone.TEXT, CHEVRON_STAND_OFF);
    }

    /** Draws the lever. The bar shows the valve's real opening, which trails the handle under damage. */
    void draw(double lever, double opening, double steadyOpening, ValveAdvice advice, double seconds) {
        Geometry.moved(handle, track.at(lever));
        Geometry.moved(steady, track.at(steadyOpening));
        // When even a fully open valve would not hold the temperature, there is nothing to mark.
        steady.setVisible(steadyOpening < 1);
        track.lay(bar, 0, opening, BAR_WIDTH);
        boolean closing = advice.key == close.control();
        boolean opens = advice.key == open.control();
        closeCap.show(close.control(), closing);
        openCap.show(open.control(), opens);
        chevrons.draw(track.at(lever), closing ? close.way() : opens ? open.way() : null, seconds);
    }
}
