package dogwatch.stations.viewscreen;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.space.SpaceText;
import dogwatch.viewmodels.story.StoryLines;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ViewscreenModelTest {
    private final Texts texts = Texts.shared().withBundleOf(SpaceText.class).withBundleOf(ViewscreenModel.class);

    @AfterEach
    void noWordIsMissing() {
        assertThat(texts.missingKeys()).isEmpty();
    }

    private ViewscreenModel of(ShipState ship) {
        return new ViewscreenModel(ship.seenFrom(null), texts);
    }

    private static Objective run(String title, double kilometres, boolean optional) {
        return new Objective(
                title,
                title,
                List.of(new Condition.OfShip(Gauge.DISTANCE, kilometres, Condition.NO_LIMIT)),
                Objective.Judged.ONCE,
                optional,
                false);
    }

    @Test
    void incidentsComeWorstFirstWithTheirCauses() {
        ShipState ship = TestShips.after(
                TestShips.quiet(),
                TestShips.incident(Incident.Type.CONTAMINATION, Incident.Severity.MINOR, Compartment.BRIDGE),
                TestShips.incident(Incident.Type.FIRE, Incident.Severity.MAJOR, Compartment.CARGO_HOLD));
        List<Row> rows = of(ship).incidents();
        assertThat(rows).extracting(Row::title).containsExactly("Cargo hold fire", "Bridge fumes");
        assertThat(rows.get(0).detail()).isEqualTo("major: a junction box arced");
    }

    @Test
    void thePlaceAndTimeOfAStrikeWaitForTheRelay() {
        ViewscreenModel raised = of(TestShips.threatened(Compartment.BRIDGE, Contact.Alarm.RAISED));
        assertThat(raised.alarms()).containsExactly("Debris incoming. Sensors knows where and when");
        assertThat(raised.sightings().get(0).words()).endsWith(" km");

        ViewscreenModel relayed = of(TestShips.threatened(Compartment.BRIDGE, Contact.Alarm.RELAYED));
        assertThat(relayed.alarms()).containsExactly("Debris will hit: Bridge, in 0:50");
        assertThat(relayed.sightings().get(0).words()).isEqualTo("Debris\n0:50");
    }

    @Test
    void aHitIsToldForAFewSeconds() {
        ShipState struck = TestShips.later(TestShips.threatened(Compartment.BRIDGE, Contact.Alarm.RELAYED), 51);
        assertThat(of(struck).alarms()).singleElement().asString().startsWith("Debris has hit: Bridge");
        assertThat(of(TestShips.later(struck, 6)).alarms()).isEmpty();
    }

    @Test
    void aStationTellsWhoHoldsItAndWhoIsDoingWhat() {
        ShipState ship = TestShips.after(
                TestShips.quiet(),
                new CrewCommand.TakeStation("Pilot", Station.LIFE_SUPPORT),
                TestShips.incident(Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.CARGO_HOLD),
                new GameMasterCommand.RaiseTask("Mend", Station.LIFE_SUPPORT, SystemId.LIFE_SUPPORT, null, 1));
        assertThat(of(ship).holder(Station.LIFE_SUPPORT)).isEqualTo("Pilot");
        assertThat(of(ship).holder(Station.SENSORS)).isEqualTo("Lindqvist (AI)");
        assertThat(of(ship).jobs(Station.LIFE_SUPPORT))
                .extracting(Row::detail)
                .containsExactly("Pilot: has an order", "Nobody has taken it");

        ship = TestShips.later(
                TestShips.after(
                        ship, new CrewCommand.DoByHand(ship.openTasks().get(1).id())),
                10);
        assertThat(of(ship).jobs(Station.LIFE_SUPPORT).get(0))
                .extracting(Row::title, Row::detail, Row::figure)
                .containsExactly("Mend", "Tanaka: by hand", "1:00");
        assertThat(of(ship).jobs(Station.SENSORS)).isEmpty();
    }

    @Test
    void contactsLieOnTheirBearingsAndMakeRoomForEachOther() {
        ContactPlaces places = new ContactPlaces(1100);
        ContactPlaces.Place ahead = places.place(new Track(0, 60, 0, 0)).orElseThrow();
        ContactPlaces.Place toStarboard = places.place(new Track(90, 60, 0, 0)).orElseThrow();
        ContactPlaces.Place nearToPort = places.place(new Track(270, 5, 0, 0)).orElseThrow();

        assertThat(ahead.x()).isZero();
        assertThat(toStarboard.x()).isPositive();
        assertThat(nearToPort.x()).isNegative();
        assertThat(nearToPort.size()).isGreaterThan(2 * ahead.size());
        assertThat(Math.abs(places.place(new Track(90, 60, 0, 0)).orElseThrow().x() - toStarboard.x()))
                .isGreaterThan(100);
    }

    @Test
    void aLaneShowsOnlyWhatSensorsHasFoundInIt() {
        ShipState ship = TestShips.nearAFork();
        Fork fork = requireNonNull(ship.course().fork());
        assertThat(of(ship).space().finding(fork, Lane.OPEN_SPACE).text()).isEqualTo("Nothing seen yet");
        assertThat(of(ship).space().foundIn(fork, Lane.OPEN_SPACE)).isEmpty();

        ShipState swept = TestShips.later(ship, 4);
        assertThat(of(swept).space().finding(fork, Lane.OPEN_SPACE).text()).endsWith("not yet classified");
        assertThat(of(swept).space().foundIn(fork, Lane.OPEN_SPACE).map(Contact::kind))
                .isEmpty();
        assertThat(of(swept).sightings()).isEmpty();

        ShipState known = TestShips.classified(swept, fork.contactIn(Lane.OPEN_SPACE));
        assertThat(of(known).space().finding(fork, Lane.OPEN_SPACE).text()).isEqualTo("A raider waits there");
    }

    @Test
    void aForkShowsItsVotesAndIsNoCall() {
        ShipState ship = TestShips.later(TestShips.nearAFork(), 2);
        Fork fork = requireNonNull(ship.course().fork());
        assertThat(of(ship).verdict(fork, Lane.OPEN_SPACE)).isEqualTo("Unless we choose");

        ship = TestShips.after(
                ship,
                new CrewCommand.TakeStation("Ada", Station.SENSORS),
                new CrewCommand.TakeStation("Bo", Station.ENGINEERING),
                new CrewCommand.Decide(fork.decisionId(), "nebula", "Ada"));
        assertThat(of(ship).verdict(fork, Lane.NEBULA)).isEqualTo("1 vote");
        assertThat(of(ship).verdict(fork, Lane.DEBRIS_FIELD)).isEmpty();
        assertThat(of(ship).call()).isEmpty();
    }

    @Test
    void aCallShowsItsVotesItsDefaultAndWhatIsLocked() {
        DecisionPlan plan = DecisionPlan.call(
                "toll",
                Speaker.CAPTAIN,
                Message.literal("Pay up."),
                List.of(
                        Option.atOnce("pay_off", new Effect.AdjustGauge(Gauge.PAY, -100)),
                        Option.atOnce("plate", new Effect.AdjustGauge(Gauge.PAY, -90_000)),
                        Option.atOnce("pass")));
        Decision call = new Decision(plan, 0, 30_000L, List.of(new Decision.Vote("Ada", "pay_off")));
        ViewscreenModel model = of(TestShips.quiet().withDecisions(List.of(call)));

        assertThat(model.call()).contains(call);
        assertThat(model.timeToAnswer(call)).isEqualTo("0:30");
        assertThat(model.answers(call)).extracting(Row::figure).containsExactly("1 vote", "", "");
        assertThat(model.answers(call).get(1).detail()).startsWith("Locked. That needs: Credits");
        assertThat(model.answers(call).get(2).detail()).startsWith("If nobody answers");
    }

    @Test
    void theCaptionShowsEachLineInTurnAndKeepsTheLast() {
        StoryLines lines = new StoryLines();
        lines.hear(TestShips.quiet(), true);
        assertThat(lines.caption(Texts.shared())).isEmpty();
        ShipState ship = TestShips.after(
                TestShips.quiet(), new GameMasterCommand.Announce("One"), new GameMasterCommand.Announce("Two"));
        assertThat(Stream.of(0, 3, 4, 60).map(seconds -> {
                    lines.hear(TestShips.later(ship, seconds), true);
                    return lines.caption(Texts.shared()).orElseThrow();
                }))
                .containsExactly("One", "One", "Two", "Two");
    }

    @Test
    void objectivesSettleAndOnlyThoseThatAreNeededDecideTheWatch() {
        ShipState ship = TestShips.later(TestShips.quiet(run("Near", 5, false), run("Far", 900, true)), 10);
        assertThat(of(ship).objectives()).extracting(Row::figure).containsExactly("met", "");
        assertThat(of(ship).clock()).isEqualTo("0:10 / 2:00");
        assertThat(of(ship).ending()).isEmpty();

        ship = TestShips.later(ship, 110);
        assertThat(of(ship).objectives().get(1))
                .extracting(Row::title, Row::figure)
                .containsExactly("Far (optional)", "failed");
        assertThat(of(ship).ending().orElseThrow().verdict()).isEqualTo("WATCH WON");
    }

    @Test
    void inALongListTheOpenObjectivesComeFirst() {
        ShipState ship = TestShips.later(
                TestShips.quiet(
                        run("A", 1, false),
                        run("B", 2, false),
                        run("C", 900, false),
                        run("D", 3, false),
                        run("E", 901, false)),
                10);

        assertThat(of(ship).objectives()).extracting(Row::title).containsExactly("C", "E", "A", "B", "D");
    }

    @Test
    void aLostWatchSaysWhy() {
        assertThat(of(TestShips.later(TestShips.quiet(run("Far", 900, false)), 120))
                        .ending()
                        .orElseThrow()
                        .reason())
                .isEqualTo("An objective was missed");
        assertThat(of(TestShips.after(TestShips.quiet(), new GameMasterCommand.SetHealth(SystemId.HULL, 0)))
                        .ending()
                        .orElseThrow())
                .extracting(ViewscreenModel.Ending::verdict, ViewscreenModel.Ending::reason)
                .containsExactly("WATCH LOST", "The hull has given way");
    }
}
