package dogwatch.ui.stations;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.styles.input.KeyControl;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

/** Works every part of the Command panel with real keys and clicks. */
class CommandPanelTest extends InstrumentTest {
    private static final String VOYAGE = """
            {"version": 3, "name": "Voyage",
             "course": {"forks": [{"after": 60, "lanes": [{"lane": "debris_field", "holds": "buoy"},
                                                          {"lane": "open_space", "holds": "raider"},
                                                          {"lane": "nebula", "holds": "echo"}]}]},
             "contacts": [{"id": "near", "kind": "buoy", "bearing": 300, "range": 20},
                          {"id": "far", "kind": "derelict", "bearing": 60, "range": 40}],
             "incidents": [{"id": "rock", "type": "breach", "room": "quarters", "warning": 45}]}""";

    private void takeCommand() {
        beginWatch(VOYAGE);
        work(KeyControl.COMMAND);
        pass(4);
    }

    private void passUntil(BooleanSupplier condition) {
        for (int second = 0; second < 60 && !condition.getAsBoolean(); second++) {
            pass(1);
        }
        assertThat(condition.getAsBoolean()).isTrue();
    }

    private boolean rockIsSeen() {
        return ship().meets(new Condition.OfContact("rock", Condition.ContactIs.SEEN));
    }

    private Optional<Compartment> roomToBeHit() {
        return ShipTurns.threat(ship()).map(Contact::strike).map(Strike::room);
    }

    private void use(String control) {
        click("control-" + control);
        settle();
    }

    @Test
    void byKeyboard() {
        takeCommand();
        work(KeyControl.DOWN, KeyControl.ACTION);
        assertThat(requireNonNull(ship().course().fork()).chosen()).isEqualTo(Lane.OPEN_SPACE);
        work(KeyControl.PICK_3, KeyControl.PICK_8);
        assertThat(ship().course().heading()).isEqualTo(Heading.STOP);
        assertThat(words("fork-time")).isEqualTo("Fork in 56 km");

        passUntil(this::rockIsSeen);
        work(KeyControl.MORE);
        assertThat(ship().course().turn()).isNull();
        assertThat(words("advice")).endsWith("Ask Sensors to lock it.");
        work(KeyControl.UP, KeyControl.DOWN, KeyControl.RIGHT, KeyControl.RIGHT, KeyControl.RIGHT, KeyControl.UP);
        work(KeyControl.ACTION);
        assertThat(words("control-lock")).contains("Asked");
        passUntil(() -> roomToBeHit().isPresent());
        assertNoWordsAreCut("command");

        work(KeyControl.MORE);
        assertThat(words("turn-time")).startsWith("Turning");
        passUntil(() -> ship().course().turn() == null);
        assertThat(roomToBeHit()).contains(Compartment.PUMP_ROOM);

        work(KeyControl.RIGHT, KeyControl.RIGHT, KeyControl.RIGHT, KeyControl.RIGHT, KeyControl.ACTION);
        assertThat(ship().posture()).isEqualTo(Posture.RED);
        work(KeyControl.PICK_7);
        pass(20);
        passUntil(() -> ship().course().lane() == Lane.NEBULA);
        assertThat(words("present-lane")).isEqualTo("Now: Nebula");
        assertNoWordsAreCut("command");
    }

    @Test
    void byMouse() {
        takeCommand();
        use("lane_1");
        assertThat(requireNonNull(ship().course().fork()).chosen()).isEqualTo(Lane.DEBRIS_FIELD);
        use("yellow");
        assertThat(ship().posture()).isEqualTo(Posture.YELLOW);

        click("mark-far");
        use("close");
        assertThat(ship().course().heading()).isEqualTo(Heading.closing("far"));
        click("mark-near");
        use("run");
        assertThat(ship().course().heading()).isEqualTo(Heading.running("near"));
        use("hold");
        assertThat(ship().course().heading()).isEqualTo(Heading.COURSE);

        passUntil(this::rockIsSeen);
        use("lock");
        passUntil(() -> roomToBeHit().isPresent());
        use("report_rooms");
        passUntil(() -> ship().course().roomsKnown(ship().now()));
        assertThat(words("control-starboard")).contains("Pump room", "Nobody is in it");
        use("starboard");
        use("clear_room");
        passUntil(() -> roomToBeHit().equals(Optional.of(Compartment.PUMP_ROOM))
                && ship().meets(new Condition.OfRoom(Compartment.PUMP_ROOM, Condition.RoomIs.SHUT)));
    }

    @Test
    void pointsAtTheControlThatMeetsAGoal() {
        takeCommand();

        assertPointsAt("command", Condition.Within.alongside("far"), "control-close");
        work(KeyControl.ACTION);
        assertThat(ship().course().heading()).isEqualTo(Heading.closing("far"));
        assertPointsAt("command", new Condition.OfHeading(Heading.STOP), "control-stop");
        assertPointsAt("command", new Condition.OfPosture(Posture.RED), "control-red");
    }
}
