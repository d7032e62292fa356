package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.gamepad.PadWatcher;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.Gamepads;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.PadButton;
import dogwatch.ui.FakePad;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import org.junit.jupiter.api.Test;

/** The column of cards, worked by keyboard, mouse and gamepad. */
class CardsTest extends InstrumentTest {
    private static final String CALM = "{version: 2, name: 'Calm', duration: 900}";

    private void start(Incident.Type type) {
        send(new GameMasterCommand.StartIncident(type, Incident.Severity.MINOR, null, false));
    }

    private Task taskWithCures() {
        return Lists.find(
                ship().openTasks(), task -> !task.plan().terms().cures().isEmpty());
    }

    private List<String> answersGiven() {
        settle();
        return ship().progress().choices().stream()
                .map(WatchProgress.Choice::option)
                .toList();
    }

    @Test
    void aCureIsChosenByItsKeyAndChangedBackByMouse() {
        beginWatch(CALM);
        start(Incident.Type.POWER_SURGE);
        String id = taskWithCures().id();
        assertThat(words("task-" + id))
                .contains("If left: It damages the grid", "Breaker off, and wait", "Play (Enter)");

        work(KeyControl.ANSWER_2);
        assertThat(taskWithCures().plan().terms().cure()).isEqualTo("breaker");
        assertThat(words("task-" + id)).contains("breaker off").doesNotContain("Play (Enter)");

        click("cure-" + id + "-repair");
        work(KeyControl.PLAY);
        assertThat(phase()).contains(OverlayPhase.BRIEFING);
    }

    @Test
    void aLonePlayerAnswersACallAtAnyStationButNotWithALockedAnswer() {
        beginWatch(CALM);
        send(new GameMasterCommand.SetGauge(Gauge.PAY, 0));
        start(Incident.Type.RAIDER);
        assertThat(words("cards")).contains("Pay it off", "That needs: Credits", "If nobody answers: Outrun it");

        work(KeyControl.ANSWER_3);
        assertThat(answersGiven()).isEmpty();

        work(KeyControl.ANSWER_2);
        assertThat(answersGiven()).containsExactly("go_dark");
        assertThat(words("cards")).contains("Engines at 0% or less").doesNotContain("If nobody answers");
    }

    @Test
    void withTwoPlayersAndNoneAtCommandTheCardShowsTheVotes() {
        beginWatch(CALM);
        send(new CrewCommand.TakeStation("Bo", Station.SENSORS));
        start(Incident.Type.DISTRESS_CALL);
        String call = ship().decisions().get(0).id();

        click("answer-" + call + "-fly_on");
        assertThat(words("decision-" + call)).contains("1 vote: You", "The crew vote");
        assertThat(answersGiven()).isEmpty();

        send(new CrewCommand.Decide(call, "fly_on", "Bo"));
        assertThat(answersGiven()).containsExactly("fly_on");
    }

    @Test
    void aRequestIsMadeAtOneStationAndDeclinedAtTheOther() {
        beginWatch(CALM);
        send(new EngineeringCommand.SetPower(SystemId.SENSORS, 40));
        work(KeyControl.SENSORS, KeyControl.ANSWER_1);
        assertThat(words("ask-card")).contains("Asked Okafor: More power: Sensors");

        work(KeyControl.ENGINEERING);
        assertThat(words("cards")).contains("Sensors asks for this", "Decline");

        work(KeyControl.ANSWER_1);
        assertThat(ship().openTasks()).isEmpty();
    }

    @Test
    void aRepairIsStartedOnTheChosenSystemAndCanBeCalledOff() {
        beginWatch(CALM);
        assertThat(words("watch-repair")).isEqualTo("Nothing to repair");
        send(new GameMasterCommand.SetHealth(SystemId.REACTOR, 60));
        send(new GameMasterCommand.SetHealth(SystemId.SHIELDS, 80));

        work(KeyControl.REPAIR);
        assertThat(words("repair-card")).contains("Patch: Reactor", "60 \u2192 75", "4 parts left");

        work(KeyControl.REPAIR, KeyControl.ANSWER_2);
        assertThat(present("repair-card")).isFalse();
        assertThat(words("circuit-shields")).contains("down for overhaul");
        assertThat(words("strip-parts")).contains("3");

        click("cure-" + taskWithCures().id() + "-cancel");
        assertThat(words("strip-parts")).contains("4");

        click("watch-repair");
        click("repair-patch");
        work(KeyControl.BY_HAND);
        assertThat(taskWithCures().plan().system()).isEqualTo(SystemId.REACTOR);
        assertThat(taskWithCures().work()).isInstanceOf(Task.ByHand.class);
    }

    @Test
    void aKeyThatThePlayerHasBoundToSomethingElseDoesNotAlsoAnswer() {
        Binding onT = look.preferences().get().keys().binding(KeyControl.ANSWER_1);
        FxThread.run(() -> look.change(now -> now.withKeys(now.keys().with(KeyControl.PAUSE, onT))));
        beginWatch(CALM);
        start(Incident.Type.DISTRESS_CALL);

        work(KeyControl.ANSWER_1);

        assertThat(words("pace-sign")).isEqualTo("PAUSED");
        assertThat(answersGiven()).isEmpty();
    }

    @Test
    void showMeOnAnOrderForHealthOpensThatSystemsRepair() {
        beginWatch("{version: 2, name: 'Worn', systems: [{id: 'reactor', value: 70}, {id: 'coolant', value: 60}],"
                + " tasks: {id: 'mend', order: {system: 'reactor', at_least: 80}}}");

        work(KeyControl.PLAY);
        assertThat(words("repair-card")).contains("Patch: Reactor");

        work(KeyControl.BACK);
        assertThat(present("repair-card")).isFalse();
        assertThat(present("resume-watch")).isFalse();
    }

    @Test
    void aBusyColumnFoldsToFitAndEachCardCanBeOpened() {
        beginWatch(CALM);
        Stream.of(
                        Incident.Type.POWER_SURGE,
                        Incident.Type.COOLANT_LEAK,
                        Incident.Type.SOLAR_FLARE,
                        Incident.Type.RAIDER)
                .forEach(this::start);
        pass(1);
        assertThat(words("cards")).contains("Outrun it").doesNotContain("Isolate the line");

        StringBuilder opened = new StringBuilder();
        for (int card = 0; card < 4; card++) {
            assertColumnFits();
            assertNoWordsAreCut("cards");
            work(KeyControl.NEXT_CARD);
            opened.append(words("cards"));
        }

        assertThat(opened).contains("Isolate the line", "Breaker off, and wait");
    }

    private void assertColumnFits() {
        settle();
        Node column = node("cards");
        assertThat(FxThread.call(() -> {
                    ScrollPane window = (ScrollPane) column.lookup(".scroll-pane");
                    return window.getContent().getLayoutBounds().getHeight()
                            - window.getViewportBounds().getHeight();
                }))
                .as("the height that has to be scrolled")
                .isNotPositive();
    }

    @Test
    void aGamepadReachesAnAnswerAndPressesItEvenWhereThatButtonAlsoWorksThePanel() {
        beginWatch(CALM);
        work(KeyControl.LIFE_SUPPORT);
        start(Incident.Type.DISTRESS_CALL);
        Interior before = ship().interior();
        FakePad pad = new FakePad();
        PadWatcher watcher = FxThread.call(() -> get(Gamepads.class)).watch(() -> pad);
        try {
            pad.plug(true);
            pad.tap(PadButton.SELECT, PadButton.SELECT, PadButton.A);
        } finally {
            watcher.close();
        }

        assertThat(answersGiven()).containsExactly("divert");
        assertThat(ship().interior()).isEqualTo(before);
    }

    @Test
    void aBreakerThatWasTurnedOffForAnOrderIsPutBackWithOneKey() {
        beginWatch(
                "{version: 2, name: 'Hum', duration: 900, tasks: {id: 'hum', order: {breaker: 'engines', is: 'open'}, hold: 1}}");
        assertThat(words("breaker-engines")).contains("ON", "Turn off");
        work(KeyControl.BREAKER);
        pass(2);
        assertThat(words("watch")).contains("Engines breaker is off", "Engines: turn the breaker back on");

        work(KeyControl.ANSWER_1);

        assertThat(ship().power().circuit(SystemId.ENGINES).setting().open()).isFalse();
        assertThat(present("put-back-card")).isFalse();
    }

    @Test
    void pressingTheChosenFixShowsItsControlUntilThePlayerLeavesTheStation() {
        beginWatch(CALM);
        start(Incident.Type.POWER_SURGE);
        work(KeyControl.ANSWER_2);
        assertThat(present("spotlight") && visible("spotlight")).isFalse();

        work(KeyControl.ANSWER_2);
        assertThat(visible("spotlight")).isTrue();

        work(KeyControl.SENSORS, KeyControl.ENGINEERING);
        assertThat(present("spotlight") && visible("spotlight")).isFalse();
    }

    @Test
    void aKeyMeantForATaskDoesNotAnswerACallThatHasJustCome() {
        beginWatch(CALM);
        start(Incident.Type.POWER_SURGE);
        start(Incident.Type.RAIDER);

        work(KeyControl.ANSWER_2);
        assertThat(ship().decisions()).hasSize(1);

        step(Ticks.of(1));
        work(KeyControl.ANSWER_2);
        assertThat(answersGiven()).contains("go_dark");
    }
}
