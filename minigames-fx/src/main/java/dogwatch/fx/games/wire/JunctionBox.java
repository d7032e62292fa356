package dogwatch.fx.games.wire;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Pieces;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.wire.WireAction;
import dogwatch.sim.games.wire.WireView;
import dogwatch.sim.games.wire.WireView.Wire;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import javafx.scene.transform.Rotate;

/** The junction box, whose fan, ammeter and lamps show how many circuits are live. */
final class JunctionBox {
    private static final Vec FAN = new Vec(46, 92);
    private static final Vec METER = new Vec(754, 98);
    private static final Vec RAIL_TOP = new Vec(754, 146);
    private static final double RAIL_LENGTH = 372;
    private static final double IDLE_DEGREES_PER_SECOND = 50;
    private static final double FULL_DEGREES_PER_SECOND = 200;
    private static final double NEEDLE_LENGTH = 27;
    private static final double NEEDLE_SWING = 55;
    private static final double NEEDLE_TREMOR = 4;
    private static final double TREMOR_SECONDS = 1.3;
    private static final double SETTLE_SECONDS = 0.5;

    private final Look look;
    private final Node fan;
    private final Rotate needle = new Rotate();
    private final List<Node> litLamps = new ArrayList<>();
    private double load;
    private double age;

    JunctionBox(BoardContext<WireAction> context, WireView first) {
        look = context.look();
        Pieces pieces = context.pieces();
        pieces.add(WireLayers.CASE, new Backdrop(look, WireArt.named("junction")));
        fan = look.sprites().centred(WireArt.named("fan"));
        pieces.add(WireLayers.FITTINGS, FAN, fan);

        Line pointer = new Line(0, 0, 0, -NEEDLE_LENGTH);
        pointer.setStroke(look.color(Tone.GROUND));
        pointer.setStrokeWidth(2);
        pointer.getTransforms().add(needle);
        pieces.add(WireLayers.FITTINGS, METER, pointer);

        for (Wire wire : first.wires()) {
            Tone tone = WireArt.tone(wire.colour());
            double down = RAIL_LENGTH * (wire.colour() + 0.5) / first.wires().size();
            Node lit = look.sprites().centred(WireArt.named("lamp-lit").tinted(tone));
            Node dark = look.sprites().centred(WireArt.named("lamp").tinted(tone));
            pieces.add(WireLayers.FITTINGS, RAIL_TOP.plus(new Vec(0, down)), dark, lit);
            litLamps.add(lit);
        }
        load = loadOf(first);
    }

    void draw(WireView view, double seconds) {
        load = Ease.follow(load, loadOf(view), seconds, SETTLE_SECONDS);
        if (!look.reducedMotion()) {
            age += seconds;
            fan.setRotate(
                    fan.getRotate() + seconds * Numbers.lerp(IDLE_DEGREES_PER_SECOND, FULL_DEGREES_PER_SECOND, load));
        }
        needle.setAngle(
                Numbers.lerp(-NEEDLE_SWING, NEEDLE_SWING, load) + NEEDLE_TREMOR * Ease.wave(age, TREMOR_SECONDS));
        view.wires().forEach(wire -> litLamps.get(wire.colour()).setVisible(wire.joined()));
    }

    private static double loadOf(WireView view) {
        return (double) view.tally().joined() / view.tally().circuits();
    }
}
