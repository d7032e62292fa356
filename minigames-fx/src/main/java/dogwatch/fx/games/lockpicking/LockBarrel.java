package dogwatch.fx.games.lockpicking;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.lockpicking.ClipShape;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;

/** The inside of the lock: the clip, and the pins that ride on it under their springs. */
final class LockBarrel {
    static final Vec MIDDLE = new Vec(376, 176);

    private static final double PITCH = 76;
    private static final double LEVEL_HEIGHT = 19;
    private static final double STRAIGHT_Y = 208;
    private static final double CHAMBER_Y = 156;
    private static final double SPRING_TOP = 62;
    private static final double SPRING_WIDTH = 13;
    private static final int SPRING_TURNS = 9;
    private static final double PIN_HEIGHT = 64;
    private static final double TOOTH = 16;
    private static final double KEYWAY_X = 112;
    private static final double HANDLE_X = 62;
    private static final double VALUE_Y = 288;
    private static final double WIRE = 5;
    private static final double GHOST_DASH = 5;
    private static final double SETTLE_SECONDS = 0.1;
    private static final double RATTLE = 4;
    private static final double RATTLE_SECONDS = 0.3;
    private static final double RATTLE_SWINGS = 3;
    private static final double FALL = 120;
    private static final double FALL_SECONDS = 0.7;

    private final BoardContext<?> context;
    private final Look look;
    private final int count;
    private final double[] levels;
    private final List<Entity> pins = new ArrayList<>();
    private final List<Polyline> springs = new ArrayList<>();
    private final List<Text> values = new ArrayList<>();
    private final Polyline clip;
    private final Polyline ghost;
    private final Entity wire;
    private final Entity cursor;

    LockBarrel(BoardContext<?> context, ClipShape first) {
        this.context = context;
        look = context.look();
        count = first.values().size();
        levels = first.values().stream().mapToDouble(Integer::doubleValue).toArray();
        for (int pin = 0; pin < count; pin++) {
            context.pieces()
                    .add(LockpickingLayers.CHAMBERS, new Vec(x(pin), CHAMBER_Y), Art.of(LockBarrel.class, "chamber"));
            pins.add(context.pieces().add(LockpickingLayers.PARTS, Vec.ZERO, Art.of(LockBarrel.class, "pin")));
            springs.add(wire(Tone.MUTED, 2));
            values.add(InstrumentText.READOUT.centred(new Vec(x(pin), VALUE_Y), "", look.color(Tone.TEXT)));
            context.pieces().add(LockpickingLayers.PARTS, springs.get(pin), values.get(pin));
        }
        ghost = wire(Tone.MUTED, 2);
        ghost.getStrokeDashArray().add(GHOST_DASH);
        context.pieces().add(LockpickingLayers.PARTS, ghost);
        clip = wire(Tone.STEEL, WIRE);
        Node handle = look.sprites().centred(Art.of(LockBarrel.class, "handle"));
        handle.setTranslateX(HANDLE_X);
        handle.setTranslateY(STRAIGHT_Y);
        wire = context.pieces().add(LockpickingLayers.CLIP, clip, handle);
        cursor = context.pieces().add(LockpickingLayers.CLIP, Vec.ZERO, Art.of(LockBarrel.class, "cursor"));
        cursor.setVisible(context.controlled());
    }

    private Polyline wire(Tone tone, double width) {
        Polyline line = new Polyline();
        line.setStroke(look.color(tone));
        line.setStrokeWidth(width);
        line.setStrokeLineJoin(StrokeLineJoin.ROUND);
        line.setStrokeLineCap(StrokeLineCap.ROUND);
        return line;
    }

    private double x(int pin) {
        return MIDDLE.x() + PITCH * (pin - (count - 1) / 2.0);
    }

    Vec tipOf(int pin) {
        return new Vec(x(pin), y(levels[pin]));
    }

    private static double y(double level) {
        return STRAIGHT_Y - LEVEL_HEIGHT * level;
    }

    OptionalInt pinAt(Vec point) {
        boolean inLock = Numbers.inRange(point.y(), SPRING_TOP, VALUE_Y + Boxes.GAP);
        return IntStream.range(0, count)
                .filter(pin -> inLock && Math.abs(point.x() - x(pin)) <= PITCH / 2)
                .findFirst();
    }

    static int levelAt(Vec point) {
        return (int)
                Numbers.clamp(Math.rint((STRAIGHT_Y - point.y()) / LEVEL_HEIGHT), -ClipShape.REACH, ClipShape.REACH);
    }

    /** Draws the planned shape as a solid clip, and the clip's current shape as a dashed one. */
    void draw(ClipShape planned, ClipShape now, int chosen, double seconds) {
        for (int pin = 0; pin < count; pin++) {
            int value = planned.values().get(pin);
            double eased = Ease.follow(levels[pin], value, seconds, SETTLE_SECONDS);
            levels[pin] = Math.abs(eased - value) * LEVEL_HEIGHT < 1 ? value : eased;
            double top = y(levels[pin]) - PIN_HEIGHT - WIRE / 2;
            pins.get(pin).setPosition(x(pin), top + PIN_HEIGHT / 2);
            trace(springs.get(pin), coil(x(pin), top));
            values.get(pin).setText(TryHistory.signed(value));
        }
        trace(clip, outline(pin -> levels[pin]));
        trace(ghost, outline(now.values()::get));
        cursor.setVisible(context.controlled() && chosen < count);
        cursor.setPosition(x(Math.min(chosen, count - 1)), CHAMBER_Y + Boxes.WIDE);
    }

    private static void trace(Polyline line, List<Double> points) {
        if (!line.getPoints().equals(points)) {
            line.getPoints().setAll(points);
        }
    }

    private static List<Double> coil(double x, double bottom) {
        List<Double> points = new ArrayList<>();
        for (int turn = 0; turn <= SPRING_TURNS; turn++) {
            points.add(x + (turn % 2 == 0 ? -SPRING_WIDTH : SPRING_WIDTH));
            points.add(Numbers.lerp(SPRING_TOP, bottom, (double) turn / SPRING_TURNS));
        }
        return points;
    }

    private List<Double> outline(IntToDoubleFunction level) {
        List<Double> points = new ArrayList<>(List.of(KEYWAY_X, STRAIGHT_Y, x(0) - PITCH + TOOTH, STRAIGHT_Y));
        for (int pin = 0; pin < count; pin++) {
            double height = y(level.applyAsDouble(pin));
            points.addAll(List.of(x(pin) - TOOTH, height, x(pin) + TOOTH, height));
        }
        return points;
    }

    void rattle() {
        if (!look.reducedMotion()) {
            context.effects()
                    .tween(
                            RATTLE_SECONDS,
                            done -> wire.setX(RATTLE * (1 - done) * Math.sin(2 * Math.PI * RATTLE_SWINGS * done)));
        }
    }

    /** Animates the old clip falling out of the lock. */
    void dropClip(Tone tone) {
        Polyline old = wire(tone, WIRE);
        old.getPoints().setAll(clip.getPoints());
        Entity falling = context.pieces().add(LockpickingLayers.CLIP, old);
        context.effects()
                .tween(
                        FALL_SECONDS,
                        done -> {
                            falling.setY(FALL * done * done);
                            old.setOpacity(1 - done);
                        },
                        falling::removeFromWorld);
    }

    void light(Tone tone) {
        clip.setStroke(look.color(tone));
        values.forEach(value -> value.setFill(look.color(tone)));
    }
}
