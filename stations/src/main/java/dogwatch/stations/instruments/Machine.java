package dogwatch.stations.instruments;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Scale;

/** The drawing of one engineering system, with the parts that move. Places are within its sprite. */
abstract class Machine extends Group {
    static Machine of(SystemId system, Instrument board) {
        Machine machine = switch (system) {
            case POWER_GRID -> new Transformer(board);
            case COOLANT -> new Pump(board);
            case ENGINES -> new Thruster(board);
            case SHIELDS -> new Emitter(board);
            default -> throw new IllegalArgumentException(system + " has no bay");
        };
        machine.getChildren().add(0, board.sprite(Keys.of(system)));
        return machine;
    }

    /** The output is from 0 to 1. */
    abstract void run(double output, double age, double seconds);

    /** An arc between two coils, which wanders and thins as the grid weakens. */
    private static final class Transformer extends Machine {
        private static final Point2D FROM = new Point2D(42, 46);
        private static final double SPAN = 56;
        private static final int JOINTS = 9;
        private static final double THICKEST = 4;
        private static final double CALM_SWAY = 6;
        private static final double WILD_SWAY = 26;
        private static final double SWAY_RATE = 7;
        private static final double JOINT_TWIST = 2.4;

        private final Polyline arc;

        Transformer(Instrument board) {
            arc = board.stroked(new Polyline(), Tone.YELLOW, THICKEST);
            arc.setStrokeLineJoin(StrokeLineJoin.ROUND);
            getChildren().add(arc);
        }

        @Override
        void run(double output, double age, double seconds) {
            List<Double> points = new ArrayList<>();
            for (int joint = 0; joint <= JOINTS; joint++) {
                double along = (double) joint / JOINTS;
                double sway = Numbers.lerp(WILD_SWAY, CALM_SWAY, output) * Math.sin(Math.PI * along);
                points.add(FROM.getX() + SPAN * along);
                points.add(FROM.getY() + sway * Math.sin(age * SWAY_RATE + joint * JOINT_TWIST));
            }
            arc.getPoints().setAll(points);
            arc.setStrokeWidth(THICKEST * output);
        }
    }

    /** A tank that drains, over an impeller that slows. */
    private static final class Pump extends Machine {
        private static final Rectangle2D TANK = new Rectangle2D(20, 34, 66, 138);
        private static final double TANK_CORNER = 18;
        private static final double LIQUID_OPACITY = 0.75;
        private static final Point2D IMPELLER = new Point2D(60, 218);
        private static final double DEGREES_A_SECOND = 300;

        private final Rectangle liquid = new Rectangle(TANK.getMinX(), 0, TANK.getWidth(), 0);
        private final Node impeller;

        Pump(Instrument board) {
            liquid.setFill(board.look.color(Tone.INFO, LIQUID_OPACITY));
            liquid.setArcWidth(TANK_CORNER);
            liquid.setArcHeight(TANK_CORNER);
            impeller = board.centred("fan", Tone.INFO);
            impeller.setLayoutX(IMPELLER.getX());
            impeller.setLayoutY(IMPELLER.getY());
            getChildren().addAll(liquid, impeller);
        }

        @Override
        void run(double output, double age, double seconds) {
            liquid.setHeight(Math.rint(TANK.getHeight() * output));
            liquid.setY(TANK.getMaxY() - liquid.getHeight());
            Instrument.turn(impeller, DEGREES_A_SECOND * output * seconds);
        }
    }

    /** A nozzle whose flame is as long as the engines are sound. */
    private static final class Thruster extends Machine {
        private static final Point2D FLAME = new Point2D(22, 143);
        private static final double FLUTTER = 0.08;
        private static final double FLUTTER_SECONDS = 0.4;

        private final Scale length = new Scale();

        Thruster(Instrument board) {
            Node flame = board.sprite("flame");
            flame.setLayoutX(FLAME.getX());
            flame.setLayoutY(FLAME.getY());
            flame.getTransforms().add(length);
            getChildren().add(flame);
        }

        @Override
        void run(double output, double age, double seconds) {
            length.setY(output * (1 - FLUTTER * Ease.wave(age, FLUTTER_SECONDS)));
        }
    }

    /** Waves that spread from a horn, and reach less far as the shields fail. */
    private static final class Emitter extends Machine {
        private static final Point2D HORN = new Point2D(70, 106);
        private static final int WAVES = 3;
        private static final double NEAREST = 18;
        private static final double FARTHEST = 96;
        private static final double START_ANGLE = 45;
        private static final double SPREAD = 90;
        private static final double STROKE = 4;
        private static final double WAVE_SECONDS = 2.4;

        private final List<Arc> waves = new ArrayList<>();

        Emitter(Instrument board) {
            for (int i = 0; i < WAVES; i++) {
                waves.add(board.stroked(
                        new Arc(HORN.getX(), HORN.getY(), 0, 0, START_ANGLE, SPREAD), Tone.VIOLET, STROKE));
            }
            getChildren().addAll(waves);
        }

        @Override
        void run(double output, double age, double seconds) {
            for (int i = 0; i < WAVES; i++) {
                double spread = (age / WAVE_SECONDS + (double) i / WAVES) % 1;
                double radius = Numbers.lerp(NEAREST, FARTHEST, spread * output);
                waves.get(i).setRadiusX(radius);
                waves.get(i).setRadiusY(radius);
                waves.get(i).setOpacity(output > 0 ? 1 - spread * spread : 0);
            }
        }
    }
}
