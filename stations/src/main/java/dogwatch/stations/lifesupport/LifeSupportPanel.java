package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.stations.kit.Spotlight;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.shipplan.Direction;
import dogwatch.stations.shipplan.PlanPlate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.files.Resources;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.viewmodels.kit.RefitAim;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The Life Support station's panel: the ship's plan, above the selected room, the crew and the air plant. */
public final class LifeSupportPanel extends StationPanel {

    private static final double ROOM_WIDTH = 640;
    private static final double CREW_WIDTH = 244;
    private static final List<KeyControl> CREW_KEYS = KeyControl.PICKS.subList(0, CrewMember.ALL.size());

    private final Look look;
    private final LifeSupportModel model;
    private final PlanView board;
    private final RoomPlate room;
    private final CrewPlate crew;
    private final PlantPlate plant;
    private final Spotlight spotlight;

    public LifeSupportPanel(Look shared, Consumer<ShipCommand> send) {
        look = shared.withTextsOf(LifeSupportPanel.class);
        model = new LifeSupportModel(send, cue -> shared.play(cue.sound()));
        LifeSupportText lifeSupportText = new LifeSupportText(model, look.texts());
        board = new PlanView(look, lifeSupportText, this::act);
        room = new RoomPlate(look, lifeSupportText, roomControl -> act(() -> pull(roomControl)));
        crew = new CrewPlate(look, lifeSupportText, member -> act(() -> model.pick(member)));
        plant = new PlantPlate(look);
        spotlight = new Spotlight(look);

        double top = PlanPlate.HEIGHT + Boxes.GAP;
        double crewLeft = ROOM_WIDTH + Boxes.GAP;
        double plantLeft = crewLeft + CREW_WIDTH + Boxes.GAP;
        PlanPlate plan = new PlanPlate(look, board);
        getChildren().add(plan);
        lay(room.plate, 0, top, ROOM_WIDTH, HEIGHT - top);
        lay(crew.plate, crewLeft, top, CREW_WIDTH, HEIGHT - top);
        lay(plant.plate, plantLeft, top, WIDTH - plantLeft, HEIGHT - top);
        flow(look, List.of(plan, room.plate, crew.plate, plant.plate));
        getChildren().add(spotlight);
        setId("life-support");
        getStylesheets()
                .add(Resources.find(LifeSupportPanel.class, "life-support.css").toExternalForm());
        Tone.of(Station.LIFE_SUPPORT).on(this);
    }

    /** Adds a part unmanaged, so that a changing reading lays out only its own plate and not the whole screen. */
    private void lay(Region part, double x, double y, double width, double height) {
        part.setManaged(false);
        part.resizeRelocate(x, y, width, height);
        getChildren().add(part);
    }

    @Override
    public void show(ShipState ship) {
        act(() -> model.show(ship));
    }

    private void act(Runnable change) {
        change.run();
        refresh();
    }

    private void refresh() {
        board.refresh();
        room.refresh();
        crew.refresh();
        plant.show(model.ship());
    }

    @Override
    public void animate(double seconds) {
        if (model.pass(seconds)) {
            refresh();
        }
        board.animate(seconds);
        spotlight.animate(seconds);
    }

    @Override
    public boolean press(KeyControl control, boolean fine) {
        switch (control) {
            case UP, SECOND_UP -> act(() -> model.move(Direction.UP));
            case DOWN, SECOND_DOWN -> act(() -> model.move(Direction.DOWN));
            case LEFT, SECOND_LEFT -> act(() -> model.move(Direction.LEFT));
            case RIGHT, SECOND_RIGHT -> act(() -> model.move(Direction.RIGHT));
            case NEXT_DOOR -> act(model::nextDoor);
            case ACTION -> room.button(RoomControl.DOORS).fire();
            case VENT -> room.button(RoomControl.VENT).fire();
            case SCRUBBER -> room.button(RoomControl.SCRUBBER).fire();
            case FOAM -> room.button(RoomControl.FOAM).fire();
            case PICK_1, PICK_2, PICK_3 -> act(() -> model.sendHere(CrewMember.ALL.get(CREW_KEYS.indexOf(control))));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void pull(RoomControl roomControl) {
        switch (roomControl) {
            case DOORS -> model.workDoors();
            case VENT -> model.vent();
            case SCRUBBER -> model.scrub();
            case FOAM -> model.foam();
        }
    }

    @Override
    public void point(Condition goal) {
        // The panel may only just have been shown, and must be laid out before it can be measured.
        applyCss();
        layout();
        if (goal instanceof Condition.OfRoom wish) {
            act(() -> model.select(wish.room()));
            Node control = OrderedRooms.controlFor(wish, model.ship())
                    .<Node>map(room::button)
                    .orElse(crew.plate);
            spotlight.shineOn(board.legend(wish.room()), control);
        } else if (goal instanceof Condition.OfShip wish) {
            spotlight.shineOn(wish.gauge() == Gauge.CREW ? crew.plate : plant.plate);
        }
    }

    @Override
    public Optional<Node> workedBy(KeyControl control) {
        // The plan shows what the other keys do, but only the button says that a vent waits for a second press.
        return Optional.of(control == KeyControl.VENT ? room.plate : board.selection());
    }

    @Override
    public RefitAim aim() {
        return RefitAim.at(model.selected());
    }

    @Override
    public List<Hint> hints() {
        return List.of(
                Hint.of(look, "hint.room", KeyControl.ARROWS),
                Hint.of(look, "hint.doors", KeyControl.ACTION),
                Hint.of(look, "hint.door", KeyControl.NEXT_DOOR),
                Hint.of(look, "hint.vent", KeyControl.VENT),
                Hint.of(look, "hint.scrubber", KeyControl.SCRUBBER),
                Hint.of(look, "hint.foam", KeyControl.FOAM),
                Hint.of(look, "hint.send", CREW_KEYS));
    }
}
