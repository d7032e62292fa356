package dogwatch.viewmodels.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.campaign.rules.LegSchedule;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.story.StoryLines;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BannerTextTest {
    private final Texts texts = Texts.shared().withBundleOf(BannerText.class);
    private final Condition locked = new Condition.OfContact("debris", Condition.ContactIs.LOCKED);

    @Test
    void aGoalIsNotAnnouncedBeforeWhatItIsAbout() {
        Condition sealed = new Condition.OfIncident("debris", Incident.Status.RESOLVED);
        Condition hull = new Condition.OfSystem(SystemId.HULL, Condition.Measure.HEALTH, 80, Condition.NO_LIMIT);
        ShipState ship = TestShips.quiet(objective("Lock", locked), objective("Seal", sealed), objective("Hull", hull));

        assertThat(headline(ship, Station.SENSORS).words()).isEqualTo("Objective: Hull");
    }

    @Test
    void crewInDangerAreNamedAtEveryStation() {
        ShipState ship = TestShips.later(
                TestShips.after(
                        TestShips.quiet(),
                        new LifeSupportCommand.SetDoors(Compartment.QUARTERS, false),
                        new LifeSupportCommand.SetVent(Compartment.QUARTERS, true)),
                15);

        assertThat(headline(ship, Station.ENGINEERING))
                .isEqualTo(new BannerText.Item(BannerText.Kind.WARNING, "Tanaka is short of air: Quarters"));
    }

    @Test
    void theBannerShowsLinesThatCameTogetherInTurn() {
        ShipState ship = TestShips.after(
                TestShips.quiet(),
                new GameMasterCommand.Announce("Knock."),
                new GameMasterCommand.Announce("Who is it?"));

        assertThat(Stream.of(0, 5)
                        .map(seconds -> headline(TestShips.later(ship, seconds), Station.SENSORS)
                                .words()))
                .containsExactly("Knock.", "Who is it?");
    }

    @Test
    void aWarningStatesTheProblemAsEachStationSeesIt() {
        ShipState ship = TestShips.threatened(Compartment.QUARTERS, Contact.Alarm.RELAYED);

        assertThat(headline(ship, Station.LIFE_SUPPORT).words()).endsWith("Quarters. 1 of the crew is in there.");
        assertThat(headline(ship, Station.ENGINEERING).words()).matches(".*The shields now block [1-9]\\d*% of it.");
        assertThat(headline(ship, Station.COMMAND).words()).endsWith("Turn the ship to take it in another room.");
    }

    private static Objective objective(String title, Condition goal) {
        return new Objective(title, title, List.of(goal), Objective.Judged.END, false, false);
    }

    private BannerText.Item headline(ShipState ship, Station station) {
        StoryLines lines = new StoryLines();
        lines.hear(ship, true);
        return new BannerText(texts).headline(ship, station, lines);
    }

    @Test
    void aGoalForOneMomentIsShownOnlyAsThatMomentNears() {
        ShipState ship = TestShips.quiet(objective("Brace", new Condition.OfShip(Gauge.TIME, 80, 83)));

        assertThat(Stream.of(1, 30, 90)
                        .map(seconds -> headline(TestShips.later(ship, seconds), Station.SENSORS)
                                .words()))
                .containsExactly("Trial", "Objective: Brace", "Trial");
    }

    @Test
    void aBreakerThatWasLeftOffIsNamedAtEveryStationAndBeforeAHit() {
        RuleCommand off = new EngineeringCommand.SetBreaker(SystemId.SHIELDS, true);
        ShipState threatened = TestShips.after(TestShips.threatened(Compartment.QUARTERS, Contact.Alarm.RELAYED), off);

        assertThat(new BannerText(texts).alerts(TestShips.after(TestShips.quiet(), off)))
                .containsExactly("Shields breaker is off");
        assertThat(headline(threatened, Station.ENGINEERING).words()).endsWith("turn their breaker on.");
    }

    @ParameterizedTest
    @CsvSource({"0, we arrive 2 days late", "60, we arrive 1 day late", "100, we arrive on time", "140, we gain a day"})
    void aLegSaysWhenTheShipWillArriveAtItsPresentSpeed(int power, String verdict) {
        ShipState single = TestShips.quiet(
                objective(LegSchedule.OBJECTIVE_ID, new Condition.OfShip(Gauge.DISTANCE, 100, Condition.NO_LIMIT)));
        ShipState leg = single.withScenario(
                single.scenario().withScript(single.scenario().script().withLeg(LegPlan.fresh())));
        ShipState flying =
                TestShips.later(TestShips.after(leg, new EngineeringCommand.SetPower(SystemId.ENGINES, power)), 2);

        assertThat(headline(flying, Station.SENSORS).words()).startsWith("At this speed " + verdict);
    }

    @Test
    void theLogLeavesOutOnlyTheSmallStepsOfTheCrewAtOtherStations() {
        ShipState ship = TestShips.quiet();
        ShipEvent moved = new ShipEvent.CrewSaid(Station.ENGINEERING, Message.of("said.power", "Comms", 60));
        ShipEvent declined = new ShipEvent.CrewSaid(Station.ENGINEERING, Message.of("said.cannot", "too hot"));
        ShipState surging = TestShips.after(
                ship, TestShips.incident(Incident.Type.POWER_SURGE, Incident.Severity.MINOR, Compartment.BRIDGE));

        assertThat(LogText.routineElsewhere(moved, ship, Station.SENSORS)).isTrue();
        assertThat(LogText.routineElsewhere(moved, ship, Station.ENGINEERING)).isFalse();
        assertThat(LogText.routineElsewhere(moved, surging, Station.SENSORS)).isFalse();
        assertThat(LogText.routineElsewhere(declined, ship, Station.SENSORS)).isFalse();
    }

    @Test
    void commandIsRemindedOfARedAlertOnceTheDangerHasPassed() {
        RuleCommand red = new CaptainCommand.SetAlert(Posture.RED);
        ShipState forgotten = TestShips.after(TestShips.quiet(), red);
        ShipState threatened = TestShips.after(TestShips.threatened(Compartment.QUARTERS, Contact.Alarm.RELAYED), red);

        assertThat(headline(forgotten, Station.COMMAND).words()).contains("still on red alert");
        assertThat(headline(forgotten, Station.SENSORS).words()).doesNotContain("red alert");
        assertThat(headline(threatened, Station.COMMAND).words()).doesNotContain("red alert");
    }
}
