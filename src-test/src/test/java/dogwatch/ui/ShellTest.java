package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.HostThread;
import dogwatch.app.store.Database;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.net.Await;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;

class ShellTest extends BeaconConsoleTest {
    @Test
    void aWholeWatchCanBeStoodByKeyboardAlone() {
        FxThread.run(() -> get(ScreenNavigator.class)
                .offer(ScenarioReader.read(SCENARIO, "test", games().types()).scenario()));
        press(KeyControl.CONFIRM, KeyControl.LIFE_SUPPORT);
        assertThat(words("watch")).contains("Okafor has 2 tasks at Engineering (F4)");
        press(KeyControl.ENGINEERING, KeyControl.CONFIRM);
        begin();
        winLamp();
        closeResult();
        press(KeyControl.BY_HAND, KeyControl.SKIP_AHEAD, KeyControl.SKIP_AHEAD);
        step(1);
        settle();

        assertThat(words("debrief")).contains("Watch won", "Light the lamp", "Okafor");

        press(KeyControl.BACK);
        assertThat(present("continue")).isFalse();
        assertThat(words("open-debrief")).isEqualTo("Debrief: Dark night");
    }

    private void press(KeyControl... controls) {
        for (KeyControl control : controls) {
            tap(control);
            settle();
        }
    }

    @Test
    void aClickOnAHalfHiddenButtonIsNotLostToScrolling() {
        String tasks =
                IntStream.range(0, 12).mapToObj(i -> "{id: 'job" + i + "'}").collect(Collectors.joining(","));
        FxThread.run(() -> get(ScreenNavigator.class)
                .offer(ScenarioReader.read("{name: 'Busy', tasks: [" + tasks + "]}", "test", List.of())
                        .scenario()));
        click("start-watch");
        press(KeyControl.GAME_MASTER);
        Node button = node("force-success-job9");
        ScrollPane list = FxThread.call(() -> Stream.iterate(button, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst()
                .orElseThrow());
        double foot =
                FxThread.call(() -> list.localToScreen(list.getLayoutBounds()).getMaxY());
        stepUntil(() -> {
            list.setVvalue(list.getVvalue() + 0.002);
            list.layout();
            return button.localToScreen(0, 0).getY() < foot - 12;
        });
        hands.moveTo(new Point2D(FxThread.call(() -> button.localToScreen(20, 0).getX()), foot - 4));
        hands.mouseDown();
        settle();
        hands.moveTo(new Point2D(FxThread.call(() -> button.localToScreen(24, 0).getX()), foot - 4));
        hands.mouseUp();

        settle();
        assertThat(ship().task("job9").orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
    }

    @Test
    void aStationThatIsHandedBackIsWorkedByTheCrewUntilThePlayerTakesItAgain() {
        startWatch();
        press(KeyControl.BACK);
        click("hand-back");
        step(Ticks.of(3));
        assertThat(words("tab-engineering")).contains("Okafor");
        assertThat(ship().task("lamp").orElseThrow().claimedBy()).isEqualTo("Okafor");
        press(KeyControl.ENGINEERING);
        assertThat(words("tab-engineering")).contains("You");
    }

    @Test
    void anIgnoredTaskExpiresAndTheLogSaysSo() {
        startWatch();
        step(Ticks.of(201));
        assertThat(words("log")).contains("Too late: Light the lamp");
        assertThat(present("task-lamp")).isFalse();
    }

    @Test
    void pausingStopsTheShipAndANewWatchAsksBeforeItReplacesTheOld() {
        startWatch();
        step(Ticks.of(3));
        press(KeyControl.BACK);
        step(Ticks.of(10));
        click("leave-watch");
        assertThat(words("continue")).isEqualTo("Continue: Dark night, 0:03");

        click("start-watch");
        click("keep-watch");
        assertThat(words("watch")).contains("0:03 / 5:00");
    }

    @Test
    void practiceTakesTheChosenSetupKeepsBestsAndRetriesOnOneKey() {
        click("open-practice");
        click("difficulty-4");
        click("modifier-stress");
        press(KeyControl.RIGHT, KeyControl.CONFIRM);
        assertThat(match().setup().context().difficulty()).isEqualTo(4);
        assertThat(match().setup().intensity(ModifierType.STRESS)).isEqualTo(0.75);
        long seed = match().setup().seed();
        begin();
        winLamp();
        showResult();
        assertThat(words("result")).contains("Gold medal", "New personal best");

        press(KeyControl.RETRY);
        assertThat(match().setup().seed()).isNotEqualTo(seed);
        stepUntil(OverlayPhase.PLAYING);
        showResult();
        assertThat(words("result")).contains("FAILURE", "Personal best: 1000");
        press(KeyControl.CONFIRM);
        assertThat(words("bests")).contains("1000", "Gold");
        assertThat(stored()).hasSize(2).allMatch(row -> row.taskTitle() == null);

        restart();
        click("open-logbook");
        click("logbook-results");
        assertThat(words("score-bars")).contains("2 attempts", "The best score is 1000");
    }

    @Test
    void theHistoryFiltersAndReplaysWithoutStoringAnything() {
        playLamp();
        winLamp();
        closeResult();
        restart();
        click("open-logbook");
        click("logbook-results");
        click("source-practice");
        assertThat(words("results")).contains("No results yet");
        click("source-watch");
        click("replay");
        stepUntil(OverlayPhase.RESULT);

        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(stored()).hasSize(1);
    }

    @Test
    void theNoticeOfAFailedSaveGoesOnceASaveWorks() {
        startWatch();
        NotificationPane notices = (NotificationPane) node("notices");
        renameTable("watches", "elsewhere");
        // Time that is given in one burst can be lost with the failed save, so the ship is stepped until a save is due.
        Await.until("the notice of the failed save", () -> {
            step(Ticks.of(0.1));
            settle();
            return words("notices").contains("cannot be written");
        });

        renameTable("elsewhere", "watches");
        Await.until("the notice to go", () -> {
            step(Ticks.of(0.5));
            settle();
            return !FxThread.call(notices::isShowing) || ship().now() > 60_000;
        });
        assertThat(FxThread.call(notices::isShowing)).isFalse();
    }

    @Test
    void aGameWhoseAttemptCannotBeStoredClosesAndOpensOnceItCanBe() {
        startWatch();
        renameTable("attempt_journal", "elsewhere");
        click("play-lamp");
        awaitNotice("cannot be written");
        assertThat(phase()).isEmpty();
        assertThat(ship().task("lamp").orElseThrow().attempt()).isEmpty();

        renameTable("elsewhere", "attempt_journal");
        click("play-lamp");
        assertThat(phase()).contains(OverlayPhase.BRIEFING);
        assertThat(ship().task("lamp").orElseThrow().attempt()).isPresent();
    }

    private void renameTable(String from, String to) {
        get(HostThread.class)
                .run(() -> get(Database.class).write(sql -> sql.execute("ALTER TABLE " + from + " RENAME TO " + to)))
                .join();
    }
}
