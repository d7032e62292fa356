package dogwatch.viewmodels.cards;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.stations.kit.TestShip;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConditionTextTest {
    private final Texts texts = Texts.shared().withBundleOf(ConditionText.class);
    private final Condition locked = new Condition.OfContact("debris", Condition.ContactIs.LOCKED);

    @Test
    void aChecklistSaysWhenItsContactCannotBeSeen() {
        assertThat(ConditionText.line(locked, TestShips.quiet(), Station.SENSORS, texts)
                        .words())
                .isEqualTo("Find it: not on the scope");
    }

    @Test
    void aChecklistBlamesABrownoutOnlyWhenTheFaderIsHighEnough() {
        TestShip rig = new TestShip();
        Power.CONSUMERS.forEach(
                system -> rig.obey(new EngineeringCommand.SetPower(system, system == SystemId.COMMS ? 100 : 200)));
        ShipState ship = rig.pass(1);

        assertThat(ConditionText.line(
                                Condition.OfSystem.powerAtLeast(SystemId.ENGINES, 200),
                                ship,
                                Station.ENGINEERING,
                                texts)
                        .words())
                .endsWith("low power)");
        assertThat(ConditionText.line(
                                Condition.OfSystem.powerAtLeast(SystemId.COMMS, 150), ship, Station.ENGINEERING, texts)
                        .words())
                .contains("(now ");
    }

    @Test
    void anOrderForOutputMarksThePowerThatItTakesOrAsksForARepair() {
        TestShip rig = new TestShip();
        Condition goal = Condition.OfSystem.outputAtLeast(SystemId.ENGINES, 150);
        rig.order(goal);
        ShipState worn = rig.obey(new GameMasterCommand.SetHealth(SystemId.ENGINES, 80));
        ShipState wrecked = rig.obey(new GameMasterCommand.SetHealth(SystemId.ENGINES, 70));

        assertThat(OrderLimit.on(worn, SystemId.ENGINES, Condition.Measure.POWER))
                .containsExactly(new OrderLimit(188, true, false));
        assertThat(OrderLimit.on(wrecked, SystemId.ENGINES, Condition.Measure.POWER))
                .isEmpty();
        assertThat(Stream.of(worn, wrecked)
                        .map(ship -> ConditionText.line(goal, ship, Station.ENGINEERING, texts)
                                .words()))
                .containsExactly(
                        "Engines output 150% or more (now 80)", "Engines output 150% or more (repair it first)");
    }

    @Test
    void commandsGoalsAreWordedAndMarkedAsCommands() {
        ShipState ship = TestShips.quiet();

        assertThat(Stream.of(
                                new Condition.OfHeading(Heading.STOP),
                                new Condition.OfPosture(Posture.RED),
                                Condition.Within.alongside("gone"))
                        .map(goal -> ConditionText.line(goal, ship, Station.SENSORS, texts)
                                .words()))
                .containsExactly("Command: Ship stopped", "Command: Red alert", "Command: Within 5 km of it");
    }
}
