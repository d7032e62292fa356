package dogwatch.viewmodels.watch;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.story.StoryLines;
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
}
