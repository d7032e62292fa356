package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.gamemaster.UndoStep;
import dogwatch.sim.ship.rules.story.StorySchedule;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The game master steers the story, and takes steps back. */
class StoryControlsTest {
    private static final String PAYDAY = """
            events: [{id: 'timed', at: 20, outcomes: {type: 'adjust_gauge', target: 'pay', value: 1}},
                     {id: 'waiting', when: {gauge: 'time', at_least: 20}, outcomes: {type: 'adjust_gauge', target: 'pay', value: 10}},
                     {id: 'spare', standby: true, outcomes: {type: 'adjust_gauge', target: 'pay', value: 100}},
                     {at: 25, outcomes: {type: 'spawn_task', target: 'chore'}}],
            tasks: {id: 'chore', standby: true}""";

    private static double gained(ShipState ship) {
        return ship.supplies().pay() - Supplies.USUAL_PAY;
    }

    private static ShipState undone(ShipState before, RuleCommand command, int secondsLater) {
        ShipState changed = doing(before, command);
        return doing(
                after(changed, secondsLater),
                UndoStep.of(command, before, changed).orElseThrow().undoing());
    }

    @ParameterizedTest
    @CsvSource({"timed, 1, 11", "waiting, 10, 11", "spare, 100, 111"})
    void whatIsFiredHappensNowAndNotAgain(String id, int atOnce, int inTheEnd) {
        ShipState fired = doing(begin(3, PAYDAY), new GameMasterCommand.FireEvent(id));

        assertThat(gained(fired)).isEqualTo(atOnce);
        assertThat(gained(after(fired, 60))).isEqualTo(inTheEnd);
    }

    @ParameterizedTest
    @CsvSource({"timed, 49, 10, 11", "waiting, 29, 1, 11", "spare, 29, 11, 111"})
    void whatIsDelayedHappensLater(String id, int lastSecond, int before, int inTheEnd) {
        ShipState delayed = doing(begin(3, PAYDAY), new GameMasterCommand.DelayEvent(id, 30));

        assertThat(gained(after(delayed, lastSecond))).isEqualTo(before);
        assertThat(gained(after(delayed, lastSecond + 1))).isEqualTo(inTheEnd);
    }

    @Test
    void whatIsSkippedNeverHappens() {
        ShipState ship = begin(3, PAYDAY);
        for (String id : List.of("timed", "waiting", "task:chore")) {
            ship = doing(ship, new GameMasterCommand.SkipEvent(id));
        }

        assertThat(gained(after(ship, 60))).isZero();
        assertThat(after(ship, 60).tasks()).isEmpty();
    }

    @Test
    void whatHasHappenedOrDoesNotExistIsRefused() {
        ShipState ship = after(begin(3, PAYDAY), 21);

        assertThatThrownBy(() -> doing(ship, new GameMasterCommand.SkipEvent("timed")))
                .hasMessage("refused.happened[timed]");
        assertThatThrownBy(() -> doing(ship, new GameMasterCommand.FireEvent("x")))
                .hasMessage("refused.unknown.event[x]");
        assertThatThrownBy(() -> doing(ship, new GameMasterCommand.SetFlag("x", null)))
                .hasMessage("refused.unknown.flag[x]");
        assertThatThrownBy(() -> doing(ship, new GameMasterCommand.EndWatch("x")))
                .hasMessage("refused.unknown.ending[x]");
    }

    @Test
    void anUnplannedQuestionIsAnsweredLikeAnyOtherAndReachesTheDebrief() {
        ShipState asked =
                doing(begin(3, PAYDAY), new GameMasterCommand.AskCrew("okafor", "Tea?", List.of("Yes", "No"), null));

        assertThat(after(asked, 30).story().choices()).singleElement().satisfies(choice -> {
            assertThat(choice.answer()).isEqualTo(Message.literal("No"));
            assertThat(choice.by()).isEmpty();
        });
    }

    @Test
    void undoReopensADecisionAndCallsOffWhatItSetGoing() {
        ShipState open = after(begin(3, StoryTest.PLEA), 20);

        ShipState reopened = undone(open, new CrewCommand.Decide("plea", "share", "Ana"), 10);

        assertThat(reopened.decision("plea").orElseThrow().expiresAt()).isEqualTo(50_000);
        assertThat(gained(reopened)).isZero();
        assertThat(reopened.story()).isEqualTo(open.story());
        assertThat(after(reopened, 300).ending()).map(StoryEnding::id).contains("alone");
    }

    @Test
    void undoReopensADecisionThatTimedOut() {
        ShipState before = after(begin(3, StoryTest.PLEA), 24);
        Transition passed = ShipSimulation.advance(before, 2000);

        ShipState reopened = doing(
                passed.state(), UndoStep.ofDecisionsIn(before, passed).get(0).undoing());

        assertThat(passed.state().story().flag("guilt")).isEqualTo(2);
        assertThat(reopened.story()).isEqualTo(before.story());
        assertThat(reopened.progress().choices()).isEmpty();
        assertThat(reopened.decision("plea")).isPresent();
    }

    static Stream<GameMasterCommand> steps() {
        return Stream.of(
                new GameMasterCommand.SetFlag("helped", 3.0),
                new GameMasterCommand.OpenDecision("plea"),
                new GameMasterCommand.SkipEvent("decision:plea"),
                new GameMasterCommand.DelayEvent("truth", 30),
                new GameMasterCommand.AskCrew(null, "Tea?", List.of("Yes", "No"), 60),
                new GameMasterCommand.SetObjective("cargo", GameMasterCommand.SetObjective.Verdict.MET),
                new GameMasterCommand.SetObjective("cargo", GameMasterCommand.SetObjective.Verdict.CANCELLED));
    }

    @ParameterizedTest
    @MethodSource("steps")
    void undoLeavesTheStoryAsItWas(GameMasterCommand step) {
        ShipState start = begin(3, StoryTest.PLEA);

        ShipState back = undone(start, step, 2);

        assertThat(back.story()).isEqualTo(start.story());
        assertThat(back.decisions()).isEmpty();
        assertThat(back.progress().settled()).isEmpty();
    }

    @Test
    void anEventThatOnlyWaitsForItsTimeIsExpectedThen() {
        ShipState ship = begin(3, """
                events: [{id: 'ready', at: 30, when: {gauge: 'pay', at_least: 1}, outcomes: {type: 'cue', value: 'a'}},
                         {id: 'unready', at: 20, when: {gauge: 'pay', at_least: 5000}, outcomes: {type: 'cue', value: 'b'}}]""");

        assertThat(StorySchedule.expected(ship))
                .extracting(item -> item.id() + " " + item.status())
                .containsExactly("ready DUE", "unready WAITING");
    }
}
