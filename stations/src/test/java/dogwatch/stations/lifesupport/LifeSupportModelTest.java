package dogwatch.stations.lifesupport;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.stations.kit.TestShip;
import dogwatch.stations.shipplan.Direction;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LifeSupportModelTest {
    private final Texts texts = Texts.shared().withBundleOf(LifeSupportModel.class);
    private final List<ShipCommand> sent = new ArrayList<>();
    private final List<LifeSupportEvent> cues = new ArrayList<>();
    private final LifeSupportModel model = new LifeSupportModel(sent::add, cues::add);
    private final LifeSupportText wording = new LifeSupportText(model, texts);

    @BeforeEach
    void showAQuietShip() {
        model.show(TestShips.quiet());
    }

    @AfterEach
    void noWordIsMissing() {
        assertThat(texts.missingKeys()).isEmpty();
    }

    private static ShipState burning(Compartment room) {
        return TestShips.after(
                TestShips.quiet(), TestShips.incident(Incident.Type.FIRE, Incident.Severity.CRITICAL, room));
    }

    private List<String> tags(Compartment room, ShipState ship) {
        return RoomTag.on(room, ship, texts).stream().map(RoomTag::words).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "CORRIDOR, UP, SWITCH_ROOM",
        "CORRIDOR, RIGHT, BRIDGE",
        "QUARTERS, DOWN DOWN, PUMP_ROOM",
        "SENSOR_BAY, DOWN DOWN, AIR_PLANT",
        "QUARTERS, RIGHT RIGHT RIGHT, BRIDGE",
        "CARGO_HOLD, LEFT LEFT LEFT LEFT, ENGINE_ROOM",
        "ENGINE_ROOM, RIGHT RIGHT UP, QUARTERS",
        "BRIDGE, UP, SENSOR_BAY",
        "SENSOR_BAY, UP, SENSOR_BAY"
    })
    void theSelectionMovesByGeometry(Compartment from, String moves, Compartment to) {
        model.select(from);
        Stream.of(moves.split(" ")).map(Direction::valueOf).forEach(model::move);
        assertThat(model.selected()).isEqualTo(to);
    }

    @Test
    void quickPressesAddUpBeforeTheShipAnswers() {
        model.select(Compartment.BRIDGE);
        model.workDoors();
        model.show(TestShips.quiet());
        model.workDoors();
        assertThat(sent)
                .containsExactly(
                        new LifeSupportCommand.SetDoors(Compartment.BRIDGE, false),
                        new LifeSupportCommand.SetDoors(Compartment.BRIDGE, true));

        model.show(TestShips.after(TestShips.quiet(), new LifeSupportCommand.SetDoors(Compartment.BRIDGE, false)));
        assertThat(model.ship().interior().open(Door.BRIDGE)).isTrue();
    }

    @Test
    void aCommandThatTheShipNeverTakesIsGivenUp() {
        model.scrub();
        assertThat(model.room().scrubbing()).isTrue();
        assertThat(model.pass(2)).isTrue();
        assertThat(model.room().scrubbing()).isFalse();
    }

    @Test
    void aChargeOfFoamIsCountedOnce() {
        ShipState ship = burning(Compartment.BRIDGE);
        model.show(ship);
        model.select(Compartment.BRIDGE);
        model.foam();
        assertThat(wording.face(RoomControl.FOAM).state()).isEqualTo("1 left");
        model.show(TestShips.after(ship, new LifeSupportCommand.Suppress(Compartment.BRIDGE)));
        assertThat(wording.face(RoomControl.FOAM).state()).isEqualTo("1 left");
        assertThat(model.room().burning()).isTrue();
    }

    @Test
    void steppingThroughTheDoorsEndsWithAllOfThem() {
        model.select(Compartment.QUARTERS);
        model.nextDoor();
        model.nextDoor();
        assertThat(wording.face(RoomControl.DOORS))
                .isEqualTo(new LifeSupportText.Face("Shut door to", "Switch room", true));
        model.workDoors();
        model.nextDoor();
        assertThat(wording.face(RoomControl.DOORS))
                .isEqualTo(new LifeSupportText.Face("Shut doors", "1 of 2 open", true));
        assertThat(sent).containsExactly(new LifeSupportCommand.SetDoor(Door.PORT_HATCH, false));
    }

    @Test
    void ventingOnSomeoneTakesASecondPress() {
        model.select(Compartment.QUARTERS);
        model.vent();
        assertThat(sent).isEmpty();
        assertThat(wording.advice().text()).startsWith("Tanaka is inside");
        model.vent();
        assertThat(sent).containsExactly(new LifeSupportCommand.SetVent(Compartment.QUARTERS, true));
        model.vent();
        assertThat(model.room().venting()).isFalse();
    }

    @Test
    void theVentWarningLapsesWithTimeOrAnotherRoom() {
        model.vent();
        assertThat(wording.advice().text()).startsWith("A door is open");
        model.pass(6);
        model.vent();
        model.select(Compartment.BRIDGE);
        model.vent();
        assertThat(sent).isEmpty();
    }

    @Test
    void aShutEmptyRoomIsVentedAtOnce() {
        model.select(Compartment.BRIDGE);
        model.workDoors();
        model.vent();
        assertThat(sent).endsWith(new LifeSupportCommand.SetVent(Compartment.BRIDGE, true));
    }

    @Test
    void aThirdScrubberIsShownAsUnusableAndLeftToTheShipToRefuse() {
        for (Compartment room : List.of(Compartment.BRIDGE, Compartment.REACTOR, Compartment.QUARTERS)) {
            model.select(room);
            model.scrub();
        }
        assertThat(wording.face(RoomControl.SCRUBBER)).isEqualTo(new LifeSupportText.Face("Scrub", "none free", false));
        assertThat(sent).hasSize(3);
        assertThat(cues).filteredOn(LifeSupportEvent.SCRUBBER_ON::equals).hasSize(2);
    }

    @Test
    void aPickedPersonGoesToTheNextRoomChosenAndNoFurther() {
        model.pick(CrewMember.of(Station.SENSORS));
        model.choose(Compartment.BRIDGE);
        model.choose(Compartment.REACTOR);
        assertThat(sent).containsExactly(new LifeSupportCommand.MoveCrew("Lindqvist", Compartment.BRIDGE));
        assertThat(wording.status(model.ship().interior().person("Lindqvist")).text())
                .isEqualTo("going to: Bridge");
    }

    @Test
    void someoneCanBeToldToStayWhereTheyAre() {
        model.select(Compartment.QUARTERS);
        model.sendHere(CrewMember.of(Station.LIFE_SUPPORT));
        assertThat(sent).containsExactly(new LifeSupportCommand.MoveCrew("Tanaka", Compartment.QUARTERS));
    }

    @Test
    void aRoomSaysWhatIsWrongAndWhatIsWanted() {
        ShipState ship = burning(Compartment.BRIDGE);
        assertThat(tags(Compartment.BRIDGE, ship)).containsExactly("fire", "put it out");
        assertThat(tags(Compartment.REACTOR, ship)).isEmpty();
        model.show(ship);
        model.select(Compartment.BRIDGE);
        assertThat(Stream.of(RoomControl.values()).filter(wording::wanted)).containsExactly(RoomControl.FOAM);

        ship = TestShips.later(
                TestShips.after(
                        ship,
                        new LifeSupportCommand.SetDoors(Compartment.BRIDGE, false),
                        new LifeSupportCommand.SetVent(Compartment.BRIDGE, true)),
                15);
        assertThat(tags(Compartment.BRIDGE, ship)).containsExactly("venting", "thin air");
    }

    @Test
    void theDoorsAreNotFlaggedUntilTheRoomIsClear() {
        TestShip rig = new TestShip();
        model.show(rig.order(
                new Condition.OfRoom(Compartment.QUARTERS, Condition.RoomIs.SHUT),
                new Condition.OfRoom(Compartment.QUARTERS, Condition.RoomIs.EMPTY)));
        model.select(Compartment.QUARTERS);
        assertThat(wording.wanted(RoomControl.DOORS)).isFalse();
        assertThat(wording.advice().text()).contains("clear this room");

        rig.obey(new LifeSupportCommand.MoveCrew("Tanaka", Compartment.CORRIDOR));
        model.show(rig.pass(8));
        assertThat(wording.wanted(RoomControl.DOORS)).isTrue();
    }

    @Test
    void aStrikeIsShownOnlyOnceItHasBeenRelayed() {
        assertThat(tags(Compartment.BRIDGE, TestShips.threatened(Compartment.BRIDGE, Contact.Alarm.RAISED)))
                .isEmpty();
        assertThat(tags(Compartment.BRIDGE, TestShips.threatened(Compartment.BRIDGE, Contact.Alarm.RELAYED)))
                .containsExactly("impact in 0:50");
    }

    @ParameterizedTest
    @EnumSource(Condition.RoomIs.class)
    void everyWishHasItsWords(Condition.RoomIs wish) {
        assertThat(Stream.of("wanted.", "met.", "advice.").map(prefix -> texts.find(prefix + Keys.of(wish))))
                .allMatch(Optional::isPresent);
    }

    @ParameterizedTest
    @CsvSource({
        "50, 50, steady",
        "50, 50.1, rising 6% a minute",
        "90, 89.9, falling 6% a minute",
        "31, 30, falling: empty in 0:30",
        "1, 0, empty"
    })
    void theReserveSaysWhereItIsHeading(double first, double aSecondLater, String words) {
        ReserveTrend trend = new ReserveTrend();
        trend.note(0, first);
        trend.note(1000, aSecondLater);
        assertThat(trend.heading(texts).text()).isEqualTo(words);
    }
}
