package dogwatch.stations.engineering;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.stations.kit.LimitFlash;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Spotlight;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import dogwatch.viewmodels.kit.RefitAim;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The Engineering station's panel: the reactor, and the controls that share out power and coolant. */
public final class EngineeringPanel extends StationPanel {
    private final Look look;
    private final EngineeringModel model;
    private final EngineeringActions actions;
    private final SupplyPlate supply;
    private final PowerBus powerBus;
    private final Spotlight spotlight;
    private final LimitFlash limitFlash;
    private final SteadyRate scenery = SteadyRate.scenery();
    private @Nullable Power drawn;

    public EngineeringPanel(Look look, Consumer<ShipCommand> send) {
        this.look = look.withTextsOf(EngineeringPanel.class);
        setId("engineering");
        model = new EngineeringModel(send);
        limitFlash = new LimitFlash(look);
        actions = new EngineeringActions(this.look, model, limitFlash, this::draw, this::confirmStored);
        PanelPart face = Tone.of(Station.ENGINEERING).on(PanelPart.face());
        supply = face.add(new SupplyPlate(this.look, actions));
        powerBus = face.add(new PowerBus(this.look, actions));
        spotlight = face.add(new Spotlight(look));
        face.add(limitFlash);
        getChildren().add(face);
        flow(look, List.of(powerBus, supply));
    }

    @Override
    public void show(ShipState ship) {
        model.show(ship);
        draw();
    }

    @Override
    public void animate(double seconds) {
        limitFlash.animate(seconds);
        if (model.pass(seconds)) {
            draw();
        }
        powerBus.animate(seconds);
        supply.presets().animate(seconds);
        scenery.pass(seconds, elapsed -> {
            supply.reactor().animate(elapsed);
            powerBus.animateScenery(elapsed);
            spotlight.animate(elapsed);
        });
    }

    @Override
    public boolean press(KeyControl control, boolean fine) {
        SystemId system = model.selected();
        switch (control) {
            case LEFT, SECOND_LEFT -> actions.moveSelection(-1);
            case RIGHT, SECOND_RIGHT -> actions.moveSelection(1);
            case UP, SECOND_UP -> actions.nudgePower(system, 1, fine);
            case DOWN, SECOND_DOWN -> actions.nudgePower(system, -1, fine);
            case LESS -> actions.nudgeCoolant(system, -1);
            case MORE -> actions.nudgeCoolant(system, 1);
            case BREAKER -> actions.throwBreaker(system);
            case PICK_1, PICK_2, PICK_3, PICK_4 ->
                actions.pick(PresetKeys.PRESETS.get(KeyControl.PICKS.indexOf(control)), fine);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void point(Condition goal) {
        if (goal instanceof Condition.Breaker breaker) {
            pointAt(breaker.system(), CircuitColumn::breaker);
        } else if (goal instanceof Condition.OfSystem of && Power.CONSUMERS.contains(of.system())) {
            pointAt(of.system(), column -> controlFor(of, column));
        } else if (goal instanceof Condition.OfShip of && of.gauge() == Gauge.DISTANCE) {
            pointAt(SystemId.ENGINES, CircuitColumn::fader);
        } else if (goal instanceof Condition.OfShip of && of.gauge() == Gauge.BATTERY) {
            spotlight.shineOn(supply.battery());
        }
    }

    @Override
    public RefitAim aim() {
        return RefitAim.at(model.selected());
    }

    @Override
    public List<Hint> hints() {
        List<KeyControl> presets = KeyControl.PICKS.subList(0, PresetKeys.PRESETS.size());
        return List.of(
                Hint.of(look, "hint.circuit", KeyControl.SECOND_LEFT, KeyControl.SECOND_RIGHT),
                Hint.of(look, "hint.power", KeyControl.SECOND_UP, KeyControl.SECOND_DOWN),
                Hint.of(look, "hint.coolant", KeyControl.LESS, KeyControl.MORE),
                Hint.of(look, "hint.breaker", KeyControl.BREAKER),
                Hint.of(look, "hint.preset", presets),
                new Hint(
                        look.bindings().live(() -> look.keyName(KeyControl.FINE) + " " + look.keyNames(presets)),
                        look.text("hint.store")));
    }

    @Override
    public Optional<Node> workedBy(KeyControl control) {
        CircuitColumn column = powerBus.column(model.selected());
        return Optional.of(control == KeyControl.BREAKER ? column.breaker() : column.settings());
    }

    private Node controlFor(Condition.OfSystem goal, CircuitColumn column) {
        if (goal.measure() == Condition.Measure.HEAT) {
            return column.drops();
        }
        return goal.atLeast() > 0 && model.setting(goal.system()).open() ? column.breaker() : column.fader();
    }

    private void pointAt(SystemId system, Function<CircuitColumn, Node> control) {
        actions.select(system);
        spotlight.shineOn(control.apply(powerBus.column(system)));
    }

    private void confirmStored(Preset preset) {
        supply.presets().confirmStored(preset);
    }

    private void draw() {
        SupplyReading reading = new SupplyReading(model.ship(), look.texts());
        supply.show(reading, model.storing());
        powerBus.show(reading, model.selected());
        Power power = model.ship().power();
        if (drawn != null) {
            soundAlarms(drawn, power);
        }
        drawn = power;
    }

    private void soundAlarms(Power before, Power now) {
        if (now.flow().brownout() && !before.flow().brownout()) {
            look.play(EngineeringSounds.BROWNOUT);
        }
        if (now.circuits().stream()
                .anyMatch(circuit -> circuit.overheated()
                        && !before.circuit(circuit.system()).overheated())) {
            look.play(EngineeringSounds.OVERHEAT);
        }
    }
}
