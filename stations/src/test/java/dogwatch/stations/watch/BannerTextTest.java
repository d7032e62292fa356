package dogwatch.stations.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.stations.kit.OrderLimit;
import dogwatch.stations.kit.TestShip;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BannerTextTest {
    private final Texts texts = Texts.shared().withBundleOf(BannerText.class);
    private final Condition locked = new Condition.OfContact("debris", Condition.ContactIs.LOCKED);

    @Test
    void aGoalIsNotAnnouncedBeforeWhatItIsAbout() {
        Condition sealed = new Condition.OfIncident("debris", Incident.Status.RESOLVED);
        Condition hull = new Condition.OfSystem(SystemId.HULL, Condition.Measure.HEALTH, 80, Condition.NO_LIMIT);
        ShipState ship = TestShips.quiet(objective("Lock", locked), objective("Seal", sealed), objective("Hull", hull));

        assertThat(new BannerText(texts).headline(ship, Station.SENSORS).words())
                .isEqualTo("Goal: Hull");
    }

    @Test
    void aChecklistSaysWhenItsContactCannotBeSeen() {
        assertThat(ConditionText.line(locked, TestShips.quiet(), Station.SENSORS, texts)
                        .words())
                .isEqualTo("Find it: not on the scope");
    }

    @Test
    void crewInDangerAreNamedAtEveryStation() {
        ShipState ship = TestShips.later(
                TestShips.after(
                        TestShips.quiet(),
                        new LifeSupportCommand.SetDoors(Compartment.QUARTERS, false),
                        new LifeSupportCommand.SetVent(Compartment.QUARTERS, true)),
                15);

        assertThat(new BannerText(texts).headline(ship, Station.ENGINEERING))
                .isEqualTo(new BannerText.Item(BannerText.Kind.WARNING, "Tanaka is short of air: Quarters"));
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
                .endsWith("brownout)");
        assertThat(ConditionText.line(
                                Condition.OfSystem.powerAtLeast(SystemId.COMMS, 150), ship, Station.ENGINEERING, texts)
                        .words())
                .contains("(now ");
    }

    @Test
    void theBannerShowsLinesThatCameTogetherInTurn() {
        ShipState ship = TestShips.after(
                TestShips.quiet(),
                new GameMasterCommand.Announce("Knock."),
                new GameMasterCommand.Announce("Who is it?"));

        assertThat(Stream.of(0, 5)
                        .map(seconds -> new BannerText(texts)
                                .headline(TestShips.later(ship, seconds), Station.SENSORS)
                                .words()))
                .containsExactly("Knock.", "Who is it?");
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

    private static Objective objective(String title, Condition goal) {
        return new Objective(title, title, List.of(goal), Objective.Judged.END, false);
    }
}
