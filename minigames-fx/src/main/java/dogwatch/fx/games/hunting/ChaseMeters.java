package dogwatch.fx.games.hunting;

import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hunting.HuntingView;
import dogwatch.sim.games.hunting.HuntingView.Zone;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.Group;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.StrokeLineCap;

/** The lose, shot and spook meters across the top, in the order of their zones. The one that is filling has a rim. */
final class ChaseMeters extends Group {
    private static final Vec FIRST = new Vec(463, 60);
    private static final double PITCH = 140;
    private static final double FACE_RADIUS = 46;
    private static final double RING_RADIUS = 35;
    private static final double RING_WIDTH = 10;
    private static final double RIM_WIDTH = 3;
    private static final double NAME_DROP = 62;
    private static final double TWELVE_O_CLOCK = 90;
    private static final double FULL_TURN = 360;

    private record Dial(
            Zone zone,
            String key,
            ToDoubleFunction<HuntingView.Meters> reading,
            Circle face,
            Arc ring,
            TextPlate name) {}

    private final Look look;
    private final List<Dial> dials = new ArrayList<>();

    ChaseMeters(Look look) {
        this.look = look;
        add(Zone.TOO_FAR, "lose", HuntingView.Meters::lose);
        add(Zone.IN_RANGE, "shot", HuntingView.Meters::shot);
        add(Zone.TOO_CLOSE, "spook", HuntingView.Meters::spook);
    }

    private void add(Zone zone, String key, ToDoubleFunction<HuntingView.Meters> reading) {
        Tone tone = HuntingArt.tone(zone);
        Circle face = new Circle(FACE_RADIUS, look.color(Tone.GROUND));
        face.setStrokeWidth(RIM_WIDTH);
        Arc track = ring(Tone.LINE);
        track.setLength(FULL_TURN);
        Arc ring = ring(tone);
        ring.setId("meter-" + key);
        TextPlate name = Geometry.moved(new TextPlate(look, InstrumentText.ENGRAVED), 0, NAME_DROP);
        Group dial = new Group(
                face,
                track,
                ring,
                look.sprites().centred(HuntingArt.named("meter-" + key).tinted(tone)),
                name);
        getChildren().add(Geometry.moved(dial, FIRST.x() + dials.size() * PITCH, FIRST.y()));
        dials.add(new Dial(zone, key, reading, face, ring, name));
    }

    private Arc ring(Tone tone) {
        Arc ring = new Arc(0, 0, RING_RADIUS, RING_RADIUS, TWELVE_O_CLOCK, 0);
        ring.setFill(null);
        ring.setStroke(look.color(tone));
        ring.setStrokeWidth(RING_WIDTH);
        ring.setStrokeLineCap(StrokeLineCap.BUTT);
        return ring;
    }

    void draw(HuntingView view, Zone lit) {
        for (Dial dial : dials) {
            double level = dial.reading().applyAsDouble(view.meters());
            dial.ring().setVisible(level > 0);
            dial.ring().setLength(-FULL_TURN * level);
            dial.face().setStroke(dial.zone() == lit ? look.color(Tone.TEXT) : null);
            dial.name().say(look.text("meter." + dial.key()), HuntingArt.tone(dial.zone()));
        }
    }
}
