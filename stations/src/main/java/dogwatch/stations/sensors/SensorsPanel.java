package dogwatch.stations.sensors;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.sensors.Contact;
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
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The Sensors station's panel: the scope, the selected contact, the spectrum and the sensor mode. */
public final class SensorsPanel extends StationPanel {
    private final Look look;
    private final SensorsModel model;
    private final SensorsActions actions;
    private final ScopePlate scope;
    private final ContactPlate contact;
    private final SpectrumPlate spectrum;
    private final ModePlate mode;
    private final Spotlight spotlight;
    private final LimitFlash limitFlash;
    private final SteadyRate scenery = SteadyRate.scenery();
    private @Nullable ShipState drawn;

    public SensorsPanel(Look look, Consumer<ShipCommand> send) {
        this.look = look.withTextsOf(SensorsPanel.class);
        setId("sensors");
        model = new SensorsModel(send);
        limitFlash = new LimitFlash(look);
        actions = new SensorsActions(this.look, model, limitFlash, this::draw);
        PanelPart face = Tone.of(Station.SENSORS).on(PanelPart.face());
        scope = face.add(new ScopePlate(this.look, actions));
        contact = face.add(new ContactPlate(this.look, actions));
        spectrum = face.add(new SpectrumPlate(this.look, actions));
        mode = face.add(new ModePlate(this.look, actions));
        spotlight = face.add(new Spotlight(look));
        face.add(limitFlash);
        getChildren().add(face);
        flow(look, List.of(scope, contact, spectrum, mode));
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
        mode.mode().animate(seconds);
        scenery.pass(seconds, elapsed -> {
            scope.scope().animate(elapsed, model.sweep());
            contact.chart().animate(elapsed);
            spectrum.spectrum().animate(elapsed);
            spotlight.animate(elapsed);
        });
    }

    @Override
    public boolean press(KeyControl control, boolean fine) {
        if (KeyControl.PICKS.contains(control)) {
            actions.classify(RecognitionChart.KINDS.get(KeyControl.PICKS.indexOf(control)));
            return true;
        }
        switch (control) {
            case UP, SECOND_UP -> actions.moveSelection(SensorsModel.Direction.UP);
            case DOWN, SECOND_DOWN -> actions.moveSelection(SensorsModel.Direction.DOWN);
            case LEFT, SECOND_LEFT -> actions.moveSelection(SensorsModel.Direction.LEFT);
            case RIGHT, SECOND_RIGHT -> actions.moveSelection(SensorsModel.Direction.RIGHT);
            case ACTION -> actions.scan();
            case LOCK -> actions.toggleLock();
            case RELAY -> actions.relay();
            case SENSOR_MODE -> actions.setActive(!model.ship().sensors().active());
            case LESS -> actions.nudgeTuner(-1, fine);
            case MORE -> actions.nudgeTuner(1, fine);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void point(Condition goal) {
        if (goal instanceof Condition.OfContact of) {
            actions.select(of.contactId());
            spotlight.shineOn(nextControl(model.ship().sensors().contact(of.contactId())));
        } else if (goal instanceof Condition.Tuned) {
            spotlight.shineOn(spectrum.spectrum());
        } else if (goal instanceof Condition.OfShip of && of.gauge() == Gauge.IDENTIFIED) {
            Optional<Contact> unnamed = model.ship().sensors().contacts().stream()
                    .filter(each -> !each.identified())
                    .findFirst();
            unnamed.map(Contact::id).ifPresent(actions::select);
            spotlight.shineOn(nextControl(unnamed));
        } else if (goal.station().equals(Optional.of(Station.SENSORS))) {
            spotlight.shineOn(mode.mode());
        }
    }

    @Override
    public Optional<Node> workedBy(KeyControl control) {
        return switch (control) {
            case LESS, MORE -> Optional.of(spectrum);
            case SENSOR_MODE -> Optional.of(mode);
            case ACTION, LOCK, RELAY -> Optional.of(contact.workings());
            default ->
                KeyControl.PICKS.contains(control)
                        ? Optional.of(contact.workings())
                        : model.selected().flatMap(selected -> scope.scope().blipOf(selected.id()));
        };
    }

    @Override
    public RefitAim aim() {
        return RefitAim.at(model.selected());
    }

    @Override
    public List<Hint> hints() {
        return List.of(
                Hint.of(look, "hint.contact", KeyControl.ARROWS),
                Hint.of(look, "hint.scan", KeyControl.ACTION),
                Hint.of(look, "hint.classify", KeyControl.PICKS.subList(0, RecognitionChart.KINDS.size())),
                Hint.of(look, "hint.lock", KeyControl.LOCK),
                Hint.of(look, "hint.mode", KeyControl.SENSOR_MODE),
                Hint.of(look, "hint.tune", KeyControl.LESS, KeyControl.MORE));
    }

    /** Returns the control to use next. For a contact out of range, that is the mode switch, which extends range. */
    private Node nextControl(Optional<Contact> wanted) {
        return wanted.map(this::reading)
                .filter(ContactReading::inRange)
                .map(contact::nextControl)
                .orElse(mode.mode());
    }

    private ContactReading reading(Contact about) {
        return new ContactReading(model.ship(), about, look.texts());
    }

    private void draw() {
        ShipState ship = model.ship();
        ArrayReading array = new ArrayReading(ship, look.texts());
        scope.show(array, model.selected().map(Contact::id).orElse(""));
        model.selected().map(this::reading).ifPresentOrElse(contact::show, () -> contact.showNothing(array));
        spectrum.show(array);
        mode.show(array);
        if (drawn != null) {
            SensorsEvent.between(drawn, ship).forEach(this::answer);
        }
        drawn = ship;
    }

    private void answer(SensorsEvent sensorsEvent) {
        look.play(SensorsSounds.of(sensorsEvent));
        switch (sensorsEvent) {
            case NAMED -> model.selected().ifPresent(scope.scope()::celebrate);
            case MISTAKEN -> contact.chart().shake();
            case CAUGHT -> spectrum.spectrum().celebrate();
            default -> {}
        }
    }
}
