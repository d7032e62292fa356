package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.stations.lifesupport.LifeSupportPanel;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Works every control of the panel with real keys and clicks, and checks the ship. */
class LifeSupportPanelTest extends ConsoleTest {
    private static final String FIRE_IN_THE_HOLD = """
        {"version": 2, "name": "Fire drill",
         "incidents": [{"type": "fire", "room": "cargo_hold", "severity": "minor", "at": 1}]}""";

    @BeforeEach
    void takeTheStation() {
        beginWatch(FIRE_IN_THE_HOLD);
        tap(KeyControl.LIFE_SUPPORT);
        settle();
        pass(1);
    }

    private Interior deck() {
        settle();
        return ship().interior();
    }

    private void taps(KeyControl... controls) {
        Stream.of(controls).forEach(this::tap);
    }

    private boolean shown(String id) {
        Node node = node(id);
        return FxThread.call(node::isVisible);
    }

    @Test
    void byKeyboard() {
        tap(KeyControl.DOWN);
        assertThat(words("room-cargo_hold")).contains("fire", "put it out");
        heard.take();
        tap(KeyControl.FOAM);
        assertThat(deck().room(Compartment.CARGO_HOLD).burning()).isFalse();
        assertThat(shown("foam-burst")).isTrue();
        assertThat(heard.take()).hasSizeGreaterThan(1);

        taps(KeyControl.ACTION, KeyControl.SCRUBBER);
        assertThat(deck().shut()).containsExactly(Door.CARGO_HOLD, Door.STARBOARD_HATCH);
        assertThat(deck().room(Compartment.CARGO_HOLD).scrubbing()).isTrue();
        taps(KeyControl.NEXT_DOOR, KeyControl.ACTION);
        assertThat(deck().shut()).containsExactly(Door.STARBOARD_HATCH);

        tap(KeyControl.VENT);
        assertThat(words("advice")).contains("A door is open");
        assertThat(deck().room(Compartment.CARGO_HOLD).venting()).isFalse();
        tap(KeyControl.VENT);
        assertThat(deck().room(Compartment.CARGO_HOLD).venting()).isTrue();
        tap(KeyControl.VENT);
        assertThat(deck().room(Compartment.CARGO_HOLD).venting()).isFalse();

        taps(KeyControl.SECOND_RIGHT, KeyControl.PICK_1, KeyControl.SECOND_UP, KeyControl.RIGHT, KeyControl.PICK_2);
        taps(KeyControl.UP, KeyControl.LEFT, KeyControl.SECOND_LEFT, KeyControl.SECOND_DOWN, KeyControl.PICK_3);
        settle();
        pass(8);
        assertThat(deck().people())
                .extracting(Person::room)
                .containsExactly(Compartment.AIR_PLANT, Compartment.BRIDGE, Compartment.CORRIDOR);
    }

    @Test
    void byMouse() {
        click("room-cargo_hold");
        assertThat(words("room-plate")).contains("Cargo hold", "System: Shields");
        for (String lever : List.of("foam", "scrubber", "doors", "vent")) {
            click("lever-" + lever);
        }
        assertThat(deck().room(Compartment.CARGO_HOLD))
                .extracting(Room::burning, Room::scrubbing, Room::venting)
                .containsExactly(false, true, true);
        click("door-sensor_bay");
        assertThat(deck().shut()).containsExactly(Door.SENSOR_BAY, Door.CARGO_HOLD, Door.STARBOARD_HATCH);

        hands.moveTo(node("figure-engineering"));
        hands.mouseDown();
        hands.moveTo(node("room-switch_room"));
        assertThat(shown("drop-selection")).isTrue();
        hands.mouseUp();
        click("figure-life_support");
        click("room-engine_room");
        click("crew-sensors");
        click("room-bridge");
        assertThat(deck().people())
                .extracting(Person::goal)
                .containsExactly(Compartment.SWITCH_ROOM, Compartment.BRIDGE, Compartment.ENGINE_ROOM);

        pass(8);
        assertThat(words("figure-sensors")).contains("shut in");
        assertThat(words("room-cargo_hold")).contains("venting", "thin air");
        Node figure = node("figure-engineering");
        Node room = node("room-switch_room");
        stepUntil(() ->
                room.localToScene(room.getLayoutBounds()).contains(figure.localToScene(figure.getLayoutBounds())));
    }

    @Test
    void aHeldKeyDoesNotConfirmAVent() {
        tap(KeyControl.DOWN);
        hands.press(key(KeyControl.VENT));
        // The robot has no auto-repeat of its own.
        Node panel = node("life-support");
        FxThread.run(() -> panel.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key(KeyControl.VENT), false, false, false, false)));
        hands.release(key(KeyControl.VENT));
        assertThat(deck().room(Compartment.CARGO_HOLD).venting()).isFalse();
        assertThat(words("lever-vent")).contains("Confirm");
    }

    @Test
    void pointingSelectsTheRoomAndWorksNothing() {
        LifeSupportPanel panel = (LifeSupportPanel) node("life-support");
        FxThread.run(() -> panel.point(new Condition.OfRoom(Compartment.PUMP_ROOM, Condition.RoomIs.SHUT)));
        assertThat(words("selected-room")).isEqualTo("Pump room");
        assertThat(shown("spotlight")).isTrue();
        assertThat(deck().shut()).isEmpty();
        Node spotlight = node("spotlight");
        stepUntil(() -> !spotlight.isVisible());
    }
}
