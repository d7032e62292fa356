package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.StoryFlag;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The story's page of the game master's screen. */
@Slow
class MasterStoryTest extends StoryConsoleTest {
    @BeforeEach
    void takeTheChair() throws IOException {
        beginStory();
        press(KeyControl.CONFIRM, KeyControl.GAME_MASTER);
    }

    private void tabTo(String id) {
        Node control = node(id);
        for (int stop = 0; stop < 80 && !FxThread.call(control::isFocused); stop++) {
            tap(KeyControl.NEXT);
        }
        assertThat(FxThread.call(control::isFocused)).as(id).isTrue();
    }

    private void pressByKeyboard(String id) {
        tabTo(id);
        press(KeyControl.CONFIRM);
    }

    private StorySchedule.Item item(String id) {
        return StorySchedule.find(ship(), id).orElseThrow();
    }

    @Test
    void byKeyboardItDelaysSkipsSpeaksAndEndsTheWatch() {
        assertThat(words("agenda")).contains("in 1:40", ODD, "(and 2 more)", "Sound: a bell.ogg");
        assertThat(words("agenda-coming")).isEqualTo("Next 153");
        Node list = node("agenda");
        assertThat(FxThread.call(() -> list.lookupAll(".list-cell"))).hasSizeLessThan(30);

        tabTo("agenda");
        press(KeyControl.DOWN, KeyControl.CONFIRM, KeyControl.NEXT, KeyControl.CONFIRM);
        assertThat(item("bell").at()).isEqualTo(230_000);
        pressByKeyboard("agenda-skip");
        assertThat(item("bell").status()).isEqualTo(StorySchedule.Status.SKIPPED);
        assertThat(words("master-undo")).isEqualTo("Undo: skip Sound: a bell.ogg");

        pressByKeyboard("say-to-next");
        tabTo("say-line");
        robot.write("Pip", 0);
        press(KeyControl.CONFIRM);
        assertThat(words("log")).contains(NAME + ", to Engineering: Pip");
        assertThat(ship().moderation().paused()).as("a typed P does not pause").isFalse();

        hands.press(KeyCode.SHIFT);
        tabTo("form-speak");
        hands.release(KeyCode.SHIFT);
        press(KeyControl.RIGHT, KeyControl.RIGHT);
        pressByKeyboard("ending-next");
        pressByKeyboard("end-it");
        press(KeyControl.CONFIRM);
        assertThat(ship().running()).as("the safe answer has the focus").isTrue();
        press(KeyControl.CONFIRM, KeyControl.NEXT, KeyControl.CONFIRM);
        assertThat(ship().ending().orElseThrow().id()).isEqualTo("alone");
    }

    @Test
    void byMouseItOpensADecisionTakesItsAnswerBackSetsFlagsAndObjectivesAndAsks() {
        click("agenda-waiting");
        assertThat(words("agenda")).contains("Reveals the objective: Find the cargo", "When: the flag helped is set");
        click("agenda-standby");
        click("agenda-search");
        robot.write("plea", 0);
        click("agenda-fire");
        click("decide-plea-share");
        assertThat(words("master-undo")).isEqualTo("Undo: the answer “Share it”");
        click("master-undo");
        assertThat(ship().decision("plea")).isPresent();

        assertThat(words("objective-cargo")).contains("Hidden");
        click("revealed-cargo");
        click("cancelled-home");
        assertThat(ship().objectives()).extracting(Objective::id).containsExactly("cargo");

        click("ledger-flags");
        click("flag-helped");
        click("flag-value-found");
        robot.write("7", 0);
        press(KeyControl.CONFIRM);
        assertThat(ship().story().flags()).containsExactly(new StoryFlag("helped", 1), new StoryFlag("found", 7));

        click("form-ask");
        click("ask-question");
        robot.write("Tea?\tYes", 0);
        assertThat(node("ask-it").isDisabled()).as("with one answer").isTrue();
        robot.write("\tNo", 0);
        click("ask-it");
        assertThat(ship().decisions().get(1).plan().options())
                .extracting(option -> option.text().toString())
                .containsExactly("Yes", "No");
    }

    @Test
    void theChoiceStaysOnAnItemThatHappensMeanwhile() {
        pass(101);

        assertThat(words("agenda")).doesNotContain(ODD);
        assertThat(words("agenda-detail")).contains("This has happened.", LONGEST_LINE, "Run again");
    }

    @Test
    void theChoiceMovesOnToTheNextEventSoonAfterItsOwnHasHappened() {
        pass(101);
        assertThat(words("master")).contains("This has happened");

        pass(6);
        assertThat(words("master")).doesNotContain("This has happened").contains("Run now");
    }

    @Test
    void aFullCrewLeavesRoomForTheOpenTasks() {
        Stream.of(HandId.values())
                .forEach(hand -> get(ShipHost.class)
                        .send(new CrewCommand.TakeHand("Player " + hand, hand))
                        .join());
        Stream.of(Station.SENSORS, Station.LIFE_SUPPORT, Station.COMMAND)
                .forEach(station -> get(ShipHost.class)
                        .send(new CrewCommand.TakeStation("Player " + station, station))
                        .join());
        click("page-ship");

        assertThat(words("master-players")).contains("(Sensors)", "(a hand)");
        assertThat(FxThread.call(node("master-players")::getLayoutBounds).getHeight())
                .isLessThan(120);
    }
}
