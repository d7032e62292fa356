package dogwatch.stations.sensors;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.stations.kit.TestShip;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.ControlResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SensorsModelTest {
    private final Texts texts = Texts.shared().withBundleOf(SensorsPanel.class);
    private final TestShip rig = new TestShip();
    private final SensorsModel model = new SensorsModel(rig);

    @BeforeEach
    void showTheShip() {
        model.show(rig.ship());
    }

    @AfterEach
    void noWordIsMissing() {
        assertThat(texts.missingKeys()).isEmpty();
    }

    private void buoy(String id, double bearing, double range) {
        rig.change(draft -> Contacts.add(draft, ContactPlan.of(id, ContactKind.BUOY, bearing, range, 0)));
    }

    /** Delivers what has been sent, lets time pass, and says what the station would announce. */
    private Set<SensorsEvent> pass(double seconds) {
        ShipState before = model.ship();
        rig.deliverAll();
        model.show(rig.pass(seconds).seenFrom(Station.SENSORS));
        return SensorsEvent.between(before, model.ship());
    }

    @Test
    void aContactInALaneAheadSaysSoAndNeedsNoLock() {
        ShipState ship = TestShips.later(TestShips.nearAFork(), 4);
        String raider = requireNonNull(ship.course().fork()).contactIn(Lane.OPEN_SPACE);
        Function<ShipState, ContactReading> reading = state -> new ContactReading(
                state, state.seenFrom(Station.SENSORS).sensors().contact(raider).orElseThrow(), texts);

        assertThat(reading.apply(ship).whereabouts()).isEqualTo("46 km, past the fork: Open space");
        assertThat(reading.apply(ship).advice().text()).startsWith("It is in a lane ahead");
        assertThat(reading.apply(TestShips.classified(ship, raider)).wantsLock())
                .isFalse();
    }

    @Test
    void aNebulaHalvesTheRangeAndTheScopeSaysWhy() {
        ArrayReading open = new ArrayReading(rig.ship(), texts);
        ArrayReading nebula =
                new ArrayReading(rig.ship().withCourse(rig.ship().course().withLane(Lane.NEBULA)), texts);

        assertThat(nebula.range()).isEqualTo(open.range() / 2);
        assertThat(nebula.laneEffect().text()).isEqualTo("50% in this lane");
        assertThat(open.laneEffect().text()).isEmpty();
    }

    private String selectedId() {
        return model.selected().orElseThrow().id();
    }

    private ContactReading reading() {
        return new ContactReading(model.ship(), model.selected().orElseThrow(), texts);
    }

    private ArrayReading array() {
        return new ArrayReading(model.ship(), texts);
    }

    private void identify(ContactKind kind) {
        model.scan();
        pass(3);
        model.classify(kind);
        pass(0);
    }

    @Test
    void anEmptyScopeSendsNothing() {
        assertThat(List.of(
                        model.scan(),
                        model.classify(ContactKind.ECHO),
                        model.toggleLock(),
                        model.relay(),
                        model.moveSelection(SensorsModel.Direction.UP)))
                .containsOnly(ControlResult.UNCHANGED);
        assertThat(rig.underWay()).isEmpty();
    }

    @Test
    void theOrderedContactIsSelectedBeforeANearerOneAndThePlayersChoiceIsKept() {
        buoy("near", 10, 20);
        buoy("ordered", 200, 60);
        rig.order(new Condition.OfContact("ordered", Condition.ContactIs.IDENTIFIED));

        assertThat(pass(3)).containsExactly(SensorsEvent.FOUND);
        assertThat(selectedId()).isEqualTo("ordered");

        model.select("near");
        pass(1);
        assertThat(selectedId()).isEqualTo("near");
    }

    @Test
    void aNewContactTakesTheSelectionOnlyFromOneThatIsFinishedWith() {
        buoy("first", 10, 50);
        pass(3);
        buoy("second", 100, 40);
        pass(3);
        assertThat(selectedId()).isEqualTo("first");

        identify(ContactKind.BUOY);
        assertThat(selectedId()).isEqualTo("first");
        buoy("third", 200, 30);
        pass(3);
        assertThat(selectedId()).isEqualTo("third");
    }

    @Test
    void aThreatThatTheCrewFoundMeanwhileTakesTheSelectionFromAHarmlessContact() {
        buoy("first", 10, 50);
        pass(3);
        identify(ContactKind.BUOY);
        rig.obey(new GameMasterCommand.StartIncident(
                Incident.Type.BREACH, Incident.Severity.MODERATE, Compartment.BRIDGE, true));
        String threat = rig.pass(20).sensors().contacts().stream()
                .filter(contact -> contact.track().inbound())
                .findFirst()
                .orElseThrow()
                .id();
        rig.obey(new SensorsCommand.Scan(threat));
        rig.pass(4);
        rig.obey(new SensorsCommand.Classify(threat, ContactKind.DEBRIS));

        pass(0);
        assertThat(selectedId()).isEqualTo(threat);
    }

    @Test
    void theKeysMoveTheSelectionAcrossTheScopeAndRound() {
        buoy("ahead", 0, 20);
        buoy("starboard", 100, 40);
        buoy("port", 240, 40);
        pass(3);

        List<String> visited = new ArrayList<>();
        for (SensorsModel.Direction direction : List.of(
                SensorsModel.Direction.RIGHT,
                SensorsModel.Direction.RIGHT,
                SensorsModel.Direction.UP,
                SensorsModel.Direction.LEFT)) {
            model.moveSelection(direction);
            visited.add(selectedId());
        }
        assertThat(visited).containsExactly("starboard", "port", "starboard", "ahead");
    }

    @Test
    void aContactThatWasPointedAtIsSelectedWhenItAppears() {
        buoy("near", 10, 20);
        buoy("far", 90, 90);
        rig.order(new Condition.OfContact("far", Condition.ContactIs.IDENTIFIED));
        pass(3);
        model.select("far");
        assertThat(selectedId()).isEqualTo("near");
        assertThat(array().trouble().text()).contains("not on the scope yet");

        model.setActive(true);
        pass(3);
        assertThat(selectedId()).isEqualTo("far");

        model.setActive(false);
        assertThat(reading().advice().text()).startsWith("Out of range");
        assertThat(model.scan()).isEqualTo(ControlResult.REFUSED);
    }

    @Test
    void aWrongGuessIsAnnouncedRuledOutAndCostsTheScan() {
        buoy("buoy", 10, 20);
        pass(3);
        assertThat(model.scan()).isEqualTo(ControlResult.DONE);
        assertThat(pass(3)).containsExactly(SensorsEvent.SCANNED);
        assertThat(reading().step()).isEqualTo(ContactReading.Step.CLASSIFY);

        assertThat(model.classify(ContactKind.RAIDER)).isEqualTo(ControlResult.DONE);
        assertThat(pass(0)).containsExactly(SensorsEvent.MISTAKEN);
        assertThat(reading().ruledOut()).containsExactly(ContactKind.RAIDER);
        assertThat(reading().needsScan()).isTrue();
        assertThat(reading().advice().text()).startsWith("Wrong: not Raider");
    }

    @Test
    void aFadedThreatAsksForAnotherScanAndThenForALockAndARelay() {
        rig.obey(
                new CrewCommand.TakeStation("One", Station.SENSORS),
                new CrewCommand.TakeStation("Two", Station.ENGINEERING),
                new GameMasterCommand.StartIncident(
                        Incident.Type.BREACH, Incident.Severity.MINOR, Compartment.QUARTERS, true));
        pass(19);
        identify(ContactKind.DEBRIS);
        pass(13);
        assertThat(reading().canLock()).isFalse();
        assertThat(reading().advice().text()).startsWith("Too faint");

        model.scan();
        pass(3);
        assertThat(model.toggleLock()).isEqualTo(ControlResult.DONE);
        pass(0);
        assertThat(reading().step()).isEqualTo(ContactReading.Step.RELAY);

        model.relay();
        pass(2);
        assertThat(reading().relayProgress()).hasValue(0.4);
        assertThat(pass(3)).containsExactly(SensorsEvent.RELAYED);
        assertThat(reading().step()).isEqualTo(ContactReading.Step.DONE);
    }

    @Test
    void theTunerCannotStepOverAJammer() {
        rig.obey(
                new SensorsCommand.Tune(0),
                new GameMasterCommand.StartIncident(Incident.Type.JAMMING, Incident.Severity.MINOR, null, false));
        assertThat(pass(0)).containsExactly(SensorsEvent.JAMMED);
        assertThat(array().trouble().text()).startsWith("JAMMED");

        List<String> heard = new ArrayList<>();
        while (model.nudgeTuner(1, false) == ControlResult.DONE) {
            heard.add(array().reception().text());
        }
        assertThat(heard).anyMatch(text -> text.startsWith("Jammer blocked"));
        assertThat(rig.deliverAll().sensors().tuning()).isEqualTo(Sensors.BAND);
    }

    @Test
    void theSweepRunsBetweenStatesButNotOnWithoutThem() {
        model.pass(0.05);
        assertThat(model.sweep()).isEqualTo(Sensors.sweepAt(50));

        model.pass(10);
        assertThat(model.sweep()).isEqualTo(Sensors.sweepAt(200));

        pass(1);
        assertThat(model.sweep()).isEqualTo(Sensors.sweepAt(1000));
    }

    @Test
    void aDeadArraySaysWhetherItNeedsPowerOrRepair() {
        model.show(rig.obey(new EngineeringCommand.SetBreaker(SystemId.SENSORS, true)));
        assertThat(array().trouble().text()).endsWith("for power");

        model.show(rig.obey(new GameMasterCommand.SetOnline(SystemId.SENSORS, false)));
        assertThat(array().trouble().text()).endsWith("repair them");
    }

    @Test
    void lockingAFadedContactScansItAndThenLocksIt() {
        buoy("buoy", 10, 40);
        pass(3);
        identify(ContactKind.BUOY);
        pass(14);
        assertThat(reading().faint()).isTrue();

        assertThat(model.toggleLock()).isEqualTo(ControlResult.DONE);
        pass(1);
        assertThat(reading().scanProgress()).isPresent();
        pass(2);

        assertThat(rig.deliverAll().sensors().locksInUse()).isOne();
    }
}
