package dogwatch.viewmodels.cards;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.stations.kit.TestShip;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LeftoverSettingsTest {
    private final Texts texts = Texts.shared().withBundleOf(StakesText.class);
    private final TestShip rig = new TestShip();

    @AfterEach
    void noWordIsMissing() {
        assertThat(texts.missingKeys()).isEmpty();
    }

    private void carryOut(Condition goal, RuleCommand how) {
        TaskPlan plan = TaskPlan.order("order", Message.literal(""), Message.literal(""), Order.hold(2, goal));
        rig.change(ship -> TaskAdmission.raise(ship, plan));
        rig.obey(how);
        rig.pass(1);
        assertThat(offers(goal.station().orElseThrow()))
                .as("while the order is held")
                .isEmpty();
        rig.pass(2);
    }

    private List<Choice> offers(Station station) {
        return LeftoverSettings.at(station, rig.ship(), texts);
    }

    static Stream<Arguments> orders() {
        return Stream.of(
                Arguments.of(
                        new Condition.Breaker(SystemId.SHIELDS, true),
                        new EngineeringCommand.SetBreaker(SystemId.SHIELDS, true),
                        true),
                Arguments.of(
                        new Condition.OfHeading(Heading.STOP),
                        new CaptainCommand.SetHeading(Heading.Kind.STOP, null),
                        true),
                Arguments.of(
                        Condition.OfSystem.powerAtMost(SystemId.SHIELDS, 30),
                        new EngineeringCommand.SetPower(SystemId.SHIELDS, 30),
                        false),
                Arguments.of(new Condition.OfPosture(Posture.RED), new CaptainCommand.SetAlert(Posture.RED), false),
                Arguments.of(new Condition.Sensing(true), new SensorsCommand.SetActive(true), false),
                Arguments.of(
                        new Condition.OfRoom(Compartment.CARGO_HOLD, Condition.RoomIs.SCRUBBED),
                        new LifeSupportCommand.SetScrubber(Compartment.CARGO_HOLD, true),
                        false),
                Arguments.of(
                        new Condition.OfRoom(Compartment.CARGO_HOLD, Condition.RoomIs.SHUT),
                        new LifeSupportCommand.SetDoors(Compartment.CARGO_HOLD, false),
                        false));
    }

    @ParameterizedTest
    @MethodSource("orders")
    void anOrderThatIsOverIsUndoneByOneRowWhichLastsOnlyIfTheShipNeedsIt(
            Condition goal, RuleCommand how, boolean lasts) {
        Station station = goal.station().orElseThrow();
        carryOut(goal, how);
        List<Choice> offered = offers(station);
        assertThat(offered).hasSize(1);

        rig.pass(35);
        assertThat(offers(station)).hasSize(lasts ? 1 : 0);

        assertThat(rig.obey(offered.get(0).command()).meets(goal)).isFalse();
        assertThat(offers(station)).isEmpty();
    }

    @Test
    void nothingIsOfferedThatAnotherOrderNeeds() {
        carryOut(
                Condition.OfSystem.powerAtLeast(SystemId.ENGINES, 130),
                new EngineeringCommand.SetPower(SystemId.ENGINES, 130));
        rig.order(Condition.OfSystem.powerAtLeast(SystemId.ENGINES, 170));

        assertThat(offers(Station.ENGINEERING)).isEmpty();
    }

    @Test
    void theDoorsOfABreachedRoomAreNotOffered() {
        carryOut(
                new Condition.OfRoom(Compartment.CARGO_HOLD, Condition.RoomIs.SHUT),
                new LifeSupportCommand.SetDoors(Compartment.CARGO_HOLD, false));
        rig.obey(new GameMasterCommand.StartIncident(
                Incident.Type.BREACH, Incident.Severity.MINOR, Compartment.CARGO_HOLD, false));

        assertThat(offers(Station.LIFE_SUPPORT)).isEmpty();
    }
}
