package dogwatch.stations.instruments;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Shape;
import org.jspecify.annotations.Nullable;

/** A station's large live picture of its systems. */
public abstract class Instrument extends Pane {
    private static final double WIDTH = 1096;
    private static final double HEIGHT = 612;

    /** Slow enough that a repair is seen to take hold when the overlay closes. */
    private static final double SETTLE_SECONDS = 1.2;

    final Look look;

    private final Map<SystemId, Double> eased = new EnumMap<>(SystemId.class);
    private final List<SystemReadout> readouts = new ArrayList<>();
    private @Nullable ShipState ship;
    private double age;

    Instrument(Look look) {
        this.look = look;
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
    }

    public static Instrument of(Station station, Look look) {
        return switch (station) {
            case ENGINEERING -> new ReactorBoard(look);
            case SENSORS -> new Scope(look);
            case LIFE_SUPPORT -> new DeckPlan(look);
        };
    }

    public final void show(ShipState next) {
        ship = next;
        animate(0);
    }

    public final void animate(double seconds) {
        if (ship == null) {
            return;
        }
        age += seconds;
        for (SystemState system : ship.systems()) {
            eased.merge(
                    system.id(), system.value(), (shown, real) -> Ease.follow(shown, real, seconds, SETTLE_SECONDS));
        }
        for (SystemReadout readout : readouts) {
            readout.show(ship.system(readout.system()), health(readout.system()));
        }
        draw(ship, age, seconds);
    }

    abstract void draw(ShipState ship, double age, double seconds);

    /** Health as it is shown, which trails the real figure for a moment. */
    final double health(SystemId system) {
        return eased.getOrDefault(system, 0.0);
    }

    /** How hard a system is working, from 0 to 1. */
    final double output(SystemId system) {
        return ship == null || ship.system(system).offline() ? 0 : health(system) / SystemState.FULL;
    }

    final SystemReadout readout(SystemId system, double width) {
        SystemReadout readout = new SystemReadout(look, system, width);
        readouts.add(readout);
        return readout;
    }

    final ImageView sprite(String name) {
        return look.sprite(Art.of(Instrument.class, name));
    }

    final ImageView centred(String name, Tone tint) {
        return look.sprites().centred(Art.of(Instrument.class, name).tinted(tint));
    }

    final <N extends Node> N place(N node, double x, double y) {
        node.setLayoutX(x);
        node.setLayoutY(y);
        getChildren().add(node);
        return node;
    }

    final <S extends Shape> S stroked(S shape, Tone tone, double width) {
        shape.setFill(null);
        shape.setStroke(look.color(tone));
        shape.setStrokeWidth(width);
        return shape;
    }

    static void turn(Node node, double degrees) {
        node.setRotate((node.getRotate() + degrees) % 360);
    }

    static Optional<Incident> active(ShipState ship, Incident.Type type) {
        return ship.activeIncidents().stream()
                .filter(incident -> incident.type() == type)
                .findFirst();
    }
}
