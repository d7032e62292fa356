package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.crewed;
import static dogwatch.ship.TestWatch.doing;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Side;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.sim.ship.rules.lanes.Forks;
import dogwatch.sim.ship.rules.outcomes.ShipModifiers;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.sim.ship.rules.threats.Impacts;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Forks, headings, turns and the state of alert. */
class CourseTest {
    private static final String FORK = """
            course: {lanes: [], forks: {after: 80, lanes: [
              {lane: 'debris_field', holds: 'debris'}, {lane: 'open_space', holds: 'derelict'}, {lane: 'nebula', holds: 'echo'}]}}""";
    private static final String BUOY = "contacts: {id: 'buoy', kind: 'buoy', bearing: %d, range: 30}";

    private static Track buoy(ShipState ship) {
        return ship.sensors().contact("buoy").orElseThrow().track();
    }

    private static ShipState warned() {
        ShipState ship = doing(
                begin(
                        3,
                        "course: {lanes: []}, incidents: {id: 'rock', type: 'breach', room: 'cargo_hold', warning: 40}"),
                new CrewCommand.TakeStation("Ana", Station.COMMAND));
        while (ShipTurns.threat(ship).isEmpty()) {
            ship = crewed(ship, 1);
        }
        return ship;
    }

    @Test
    void aLaneChangesThePaceAndTheSensorsRange() {
        ShipState debris = after(doing(begin(3, FORK), new CaptainCommand.ChooseLane(Lane.DEBRIS_FIELD)), 90);
        assertThat(debris.progress().distance()).isCloseTo(80 + 10 * 1.4, within(0.2));
        assertThat(debris.sensors().contacts()).singleElement().matches(contact -> contact.strike() != null);

        ShipState nebula = after(doing(begin(3, FORK), new CaptainCommand.ChooseLane(Lane.NEBULA)), 90);
        assertThat(SensorRules.range(nebula)).isEqualTo(35);
        assertThat(nebula.sensors().contacts()).isEmpty();
    }

    @Test
    void whatLiesInALaneIsUnknownUntilSensorsHasClassifiedIt() {
        ShipState alone = doing(begin(3, FORK), new CrewCommand.TakeStation("Ana", Station.COMMAND));
        Fork fork = requireNonNull(alone.course().fork());
        assertThat(alone.seenFrom(Station.COMMAND).sensors().contacts()).isEmpty();
        assertThat(Forks.contents(after(alone, 60), fork, Lane.DEBRIS_FIELD).key())
                .isEqualTo("lane.holds.unnamed");
        assertThat(Forks.contents(crewed(alone, 60), fork, Lane.DEBRIS_FIELD).key())
                .isEqualTo("lane.holds.debris");
    }

    @Test
    void theCaptainTakesTheWreckThatSensorsFoundAndSalvagesIt() {
        ShipState ship = crewed(begin(3, FORK), 125);
        assertThat(ship.course().lane()).isEqualTo(Lane.OPEN_SPACE);
        assertThat(ship.tasks())
                .anyMatch(task -> task.id().startsWith("lane~") && task.status() == TaskStatus.SUCCEEDED);
        assertThat(ship.course().heading()).isEqualTo(Heading.COURSE);
    }

    @Test
    void contactsFallAsternInFormatThreeAndKeepPaceInOlderOnes() {
        assertThat(buoy(after(begin(3, BUOY.formatted(0)), 50)).ahead()).isCloseTo(-20, within(0.01));
        ShipState old = after(begin(BUOY.formatted(0)), 200);
        assertThat(buoy(old).ahead()).isEqualTo(30);
        assertThat(old.course().fork()).isNull();
    }

    @Test
    void comingAlongsideTakesEnginesAndTimeAndGainsNoDistance() {
        ShipState seen = after(doing(begin(3, BUOY.formatted(90)), CaptainCommand.SetHeading.to(Heading.STOP)), 4);
        ShipState closing = doing(seen, CaptainCommand.SetHeading.to(Heading.closing("buoy")));
        Condition alongside = Condition.Within.alongside("buoy");
        assertThat(after(closing, 24).meets(alongside)).isFalse();
        assertThat(after(closing, 26).meets(alongside)).isTrue();
        assertThat(after(closing, 90).meets(alongside)).isTrue();
        assertThat(after(closing, 90).progress().distance()).isCloseTo(0, within(0.01));
        assertThat(buoy(after(doing(closing, new EngineeringCommand.SetPower(SystemId.ENGINES, 0)), 30))
                        .range())
                .isCloseTo(30, within(0.01));
    }

    @Test
    void aContactThatTheShipFlewPastUnseenCanStillBeReached() {
        ShipState ship = crewed(begin(3, """
                        course: {lanes: []}, contacts: {id: 'buoy', kind: 'buoy', bearing: 170, range: 115},
                        tasks: {id: 'find', order: {contact: 'buoy', is: 'identified'}}"""), 200);
        assertThat(ship.task("find").orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
    }

    @Test
    void aTurnTakesSecondsAndMovesTheHitTheBreachAndTheOrderToClear() {
        ShipState turning = doing(warned(), new CaptainCommand.TurnShip(Side.PORT));
        assertThat(after(turning, 3).sensors().contact("rock").orElseThrow().knownToHit(Compartment.CARGO_HOLD))
                .isTrue();

        ShipState turned = after(turning, 5);
        assertThat(turned.orderGoals())
                .contains(new Condition.OfRoom(Compartment.SWITCH_ROOM, Condition.RoomIs.SHUT))
                .doesNotContain(new Condition.OfRoom(Compartment.CARGO_HOLD, Condition.RoomIs.SHUT));

        ShipState hit = after(turned, 30);
        assertThat(hit.system(SystemId.SHIELDS).value()).isEqualTo(100);
        assertThat(hit.system(SystemId.POWER_GRID).value()).isLessThan(100);
        assertThat(hit.interior().room(Compartment.SWITCH_ROOM).holed()).isTrue();
        assertThat(hit.incident("rock").orElseThrow().name().args()).containsExactly("room.switch_room");
    }

    @Test
    void aTurnNeedsAWarningEnginesAndAnotherSide() {
        CaptainCommand port = new CaptainCommand.TurnShip(Side.PORT);
        assertThatThrownBy(() -> doing(begin(3, FORK), port)).hasMessage("refused.nothing_to_turn_to");
        assertThatThrownBy(() -> doing(warned(), new CaptainCommand.TurnShip(Side.STARBOARD)))
                .hasMessage("refused.facing[side.starboard]");
        assertThatThrownBy(() -> doing(doing(warned(), new EngineeringCommand.SetPower(SystemId.ENGINES, 10)), port))
                .hasMessage("refused.turn_engines");
    }

    @Test
    void redAlertSpeedsTheHandsAndFirmsTheShieldsAtACostInStressAndMorale() {
        ShipState green = doing(begin(3, "course: {lanes: []}, tasks: {id: 'job'}"), new CrewCommand.DoByHand("job"));
        ShipState red = doing(green, new CaptainCommand.SetAlert(Posture.RED));
        assertThat(after(green, 50).task("job").orElseThrow().open()).isTrue();
        assertThat(after(red, 50).task("job").orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
        assertThat(Impacts.throughShields(red)).isLessThan(Impacts.throughShields(green));
        assertThat(ShipModifiers.of(red, red.tasks().get(0).plan()))
                .extracting(Modifier::type)
                .containsExactly(ModifierType.STRESS);
        assertThat(after(red, 60).supplies().morale()).isCloseTo(46, within(0.01));
    }

    @Test
    void theCaptainSoundsRedAlertForAHitAndStandsDownAfterIt() {
        ShipState ship = begin(3, "course: {lanes: []}, director: 0, incidents: {type: 'breach', at: 70, warning: 30}");
        assertThat(Stream.of(69, 98, 180)
                        .map(seconds -> crewed(ship, seconds))
                        .map(ShipState::posture)
                        .map(Posture.RED::equals))
                .containsExactly(false, true, false);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 70})
    void aNebulaShakesOffARaiderWhetherItHasStruckOrNot(int comesAt) {
        ShipState ship =
                begin(3, FORK + ", incidents: {id: 'it', type: 'raider', warning: 30, at: %d}".formatted(comesAt));
        ShipState hidden = after(doing(ship, new CaptainCommand.ChooseLane(Lane.NEBULA)), 82);
        assertThat(hidden.incident("it").orElseThrow().status()).isEqualTo(Incident.Status.RESOLVED);
        assertThat(hidden.sensors().contacts()).isEmpty();
        assertThat(hidden.openTasks()).isEmpty();
    }

    @Test
    void aContactLeavesCommandsChartOnceItIsFarAstern() {
        ShipState ship = begin(3, "course: {lanes: []}, " + BUOY.formatted(0));
        assertThat(after(ship, 140).seenFrom(Station.COMMAND).sensors().contacts())
                .hasSize(1);
        assertThat(after(ship, 160).seenFrom(Station.COMMAND).sensors().contacts())
                .isEmpty();
    }
}
