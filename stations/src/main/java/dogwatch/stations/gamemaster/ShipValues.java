package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.kit.SystemArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The ship's posture, systems and gauges, each of which can be set. */
final class ShipValues extends Panel {
    private static final double SWITCH_WIDTH = 56;
    private static final double SIGN_ZOOM = 0.8;
    private static final double FARTHEST = 2000;
    private static final double MOST_PAY = 4000;
    private static final double MOST_PARTS = 20;

    private final Look look;
    private final List<Consumer<ShipState>> followers = new ArrayList<>();

    ShipValues(Look look, Consumer<ShipCommand> send) {
        super(look.text("master.ship"));
        this.look = look;
        getStyleClass().add("tight");
        VBox rows = Boxes.styled(new VBox(Boxes.TIGHT, postures(send)), "value-rows");
        for (SystemId system : SystemId.values()) {
            rows.getChildren().add(system(system, send));
        }
        for (Gauge gauge : Gauge.SETTABLE) {
            double most = switch (gauge) {
                case DISTANCE -> FARTHEST;
                case PAY -> MOST_PAY;
                case PARTS -> MOST_PARTS;
                default -> Gauge.FULL;
            };
            ValueRow row = new ValueRow(
                    look,
                    Keys.of(gauge),
                    look.texts().name("gauge", gauge),
                    most,
                    value -> send.accept(new GameMasterCommand.SetGauge(gauge, value)));
            followers.add(ship -> row.show(ship.gauge(gauge)));
            rows.getChildren().add(withoutSwitch(row));
        }
        ValueRow glitch = new ValueRow(
                look,
                "glitch",
                look.text("master.glitch"),
                Gauge.FULL,
                value -> send.accept(new GameMasterCommand.SetGlitch(value / Gauge.FULL)));
        followers.add(ship -> glitch.show(ship.glitchIntensity() * Gauge.FULL));
        rows.getChildren().add(withoutSwitch(glitch));
        getChildren().add(rows);
    }

    void show(ShipState ship) {
        followers.forEach(follower -> follower.accept(ship));
    }

    private Node postures(Consumer<ShipCommand> send) {
        HBox row = Boxes.row(Boxes.GAP);
        for (Posture posture : Posture.values()) {
            ToggleButton button = Switches.of(
                    look,
                    "posture-" + Keys.of(posture),
                    look.texts().name("posture", posture),
                    on -> send.accept(new GameMasterCommand.SetPosture(posture)));
            followers.add(ship -> button.setSelected(ship.posture() == posture));
            row.getChildren().add(ShipTones.of(posture).on(Boxes.growing(button)));
        }
        return row;
    }

    private Node system(SystemId system, Consumer<ShipCommand> send) {
        ValueRow row = new ValueRow(
                look,
                Keys.of(system),
                look.texts().name("system", system),
                SystemState.FULL,
                value -> send.accept(new GameMasterCommand.SetHealth(system, value)));
        ToggleButton online = Switches.of(
                look, "online-" + Keys.of(system), "", on -> send.accept(new GameMasterCommand.SetOnline(system, on)));
        row.showSign(look.sprite(SystemArt.of(system).zoomed(SIGN_ZOOM)));
        followers.add(ship -> {
            SystemState state = ship.system(system);
            Tone.ofHealth(state.value()).on(row).show(state.value());
            online.setSelected(!state.offline());
            online.setText(look.text(state.offline() ? "master.offline" : "master.online"));
        });
        row.getChildren().add(Boxes.wide(Switches.usuallyOn(online), SWITCH_WIDTH));
        return row;
    }

    private static Node withoutSwitch(ValueRow row) {
        row.getChildren().add(Boxes.wide(new Region(), SWITCH_WIDTH));
        return row;
    }
}
