package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.Json;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.text.Texts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of a story: flags, delays, objectives, endings, and what its outcomes do. */
class StoryTest {
    static final String PLEA = """
            duration: '5:00',
            speakers: {id: 'liner', name: 'Master Ibarra'},
            objectives: {id: 'cargo', title: 'Find what she hides', hidden: true, when: {flag: 'found'}},
            decisions: {id: 'plea', at: 5, speaker: 'liner', text: 'Air?', time_limit: 20, default: 'pass', options: [
              {id: 'share', text: 'Share', outcomes: [
                {type: 'adjust_gauge', target: 'pay', value: -40}, {type: 'set_flag', target: 'helped'}]},
              {id: 'pass', text: 'Fly on', outcomes: {type: 'adjust_flag', target: 'guilt', value: 2}}]},
            events: {id: 'truth', when: {flag: 'helped'}, delay: '1:00', outcomes: [
              {type: 'say', target: 'liner', value: 'There is more.'}, {type: 'reveal_objective', target: 'cargo'},
              {type: 'set_flag', target: 'found'}, {type: 'end_watch', target: 'friends'}]},
            endings: [{id: 'friends', won: true, title: 'Two ships'},
                      {id: 'alone', won: true, title: 'A quiet run', when: {decision: 'plea', is: 'pass'}}]""";

    private static ShipState shared() {
        return doing(after(begin(3, PLEA), 5), new CrewCommand.Decide("plea", "share", "Ana"));
    }

    @Test
    void aDelayCountsFromWhenTheConditionsFirstHold() {
        assertThat(after(shared(), 60).running()).isTrue();

        ShipState end = after(shared(), 61);
        assertThat(end.ending()).map(StoryEnding::id).contains("friends");
        assertThat(end.won()).isTrue();
        assertThat(end.progress().settled())
                .extracting(WatchProgress.Settled::met)
                .containsExactly(true);
    }

    @Test
    void anObjectiveThatIsNeverRevealedDoesNotCountAndTheTimeBeingUpPicksAnEnding() {
        ShipState end = after(begin(3, PLEA), 300);

        assertThat(end.objectives()).isEmpty();
        assertThat(end.progress().settled()).isEmpty();
        assertThat(end.ending()).map(StoryEnding::id).contains("alone");
        assertThat(end.story().flag("guilt")).isEqualTo(2);
    }

    @Test
    void aNamedEndingOverrulesTheObjectivesAndOnlyTheFirstStands() {
        ShipState end = after(begin(3, """
                events: {at: 1, outcomes: [{type: 'end_watch', target: 'bad'}, {type: 'end_watch', target: 'good'}]},
                endings: [{id: 'bad', won: false, title: 'Bad'}, {id: 'good', won: true, title: 'Good'}]"""), 2);

        assertThat(end.objectivesMet()).isTrue();
        assertThat(end.won()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 40, 70})
    void aSavedStoryGoesOnAsItWouldHave(int seconds) {
        ShipState ship = after(shared(), seconds);

        assertThat(Snapshots.read(Snapshots.write(ship), Json.write(ship.scenario()), id -> "null"))
                .isEqualTo(ship);
    }

    @Test
    void aLostShipHasNoEnding() {
        assertThat(doing(after(begin(3, PLEA), 30), new GameMasterCommand.SetHealth(SystemId.HULL, 0))
                        .ending())
                .isEmpty();
    }

    @Test
    void aDecisionRemembersWhoMadeItAndWhatItLedTo() {
        StoryChoice choice = after(shared(), 61).story().choices().get(0);

        assertThat(choice.by()).containsExactly("Ana");
        assertThat(choice.ledTo())
                .extracting(step ->
                        Texts.shared().get(LogLines.withoutCause(step.event()).words()))
                .containsExactly(
                        "Credits 1000 \u2192 960",
                        "Master Ibarra: There is more.",
                        "New objective: Find what she hides",
                        "It led to the ending: Two ships");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {flag: 'two'}                                         | true
        {flag: 'TWO', at_least: 3}                            | false
        {flag: 'low', at_most: -1}                            | true
        {flag: 'low'}                                         | false
        {not: {flag: 'low'}}                                  | true
        {any: [{flag: 'low'}, {gauge: 'pay', at_least: 1}]}   | true
        {not: {any: [{flag: 'low'}, {flag: 'two'}]}}          | false
        """)
    void conditionsCombine(String condition, boolean holds) {
        ShipState ship = begin(3, """
                objectives: {title: 'Goal', when: %s},
                events: {outcomes: [{type: 'set_flag', target: 'two'}, {type: 'adjust_flag', target: 'two'},
                                    {type: 'adjust_flag', target: 'low', value: -1}]}""".formatted(condition));

        assertThat(ship.meetsAll(ship.objectives().get(0).conditions())).isEqualTo(holds);
    }

    @Test
    void aCancelledTaskCostsNothingAndACancelledObjectiveCannotLoseTheWatch() {
        ShipState end = after(begin(3, """
                duration: 20, objectives: {id: 'tow', title: 'Tow', when: {task: 'tow', is: 'succeeded'}},
                tasks: {id: 'tow', time_limit: 10, on_expire: {type: 'adjust_value', target: 'hull', value: -50}},
                events: {at: 5, outcomes: [{type: 'cancel_task', target: 'tow'}, {type: 'cancel_objective', target: 'tow'}]}"""), 20);

        assertThat(end.system(SystemId.HULL).value()).isEqualTo(100);
        assertThat(end.won()).isTrue();
    }

    @Test
    void contactsFlyMoveAndLeave() {
        ShipState ship = begin(3, """
                course: {lanes: []}, contacts: {id: 'ward', kind: 'freighter', bearing: 90, range: 10, speed: 1},
                events: [{at: 30, outcomes: {type: 'move_contact', target: 'ward', range: 40}},
                         {at: 40, outcomes: {type: 'remove_contact', target: 'ward'}}]""");

        assertThat(after(ship, 29)
                        .sensors()
                        .contact("ward")
                        .orElseThrow()
                        .track()
                        .range())
                .isBetween(9.9, 10.1);
        assertThat(after(ship, 30)
                        .sensors()
                        .contact("ward")
                        .orElseThrow()
                        .track()
                        .range())
                .isEqualTo(40);
        assertThat(after(ship, 40).sensors().contacts()).isEmpty();
    }

    @Test
    void aDirectorThatIsToldToAddNoContactsAddsNone() {
        String keys = "director: {intensity: 1, incidents: ['distress_call', 'fire'], contacts: %s}";

        assertThat(TestWatch.crewed(begin(3, keys.formatted(true)), 500)
                        .sensors()
                        .plotted())
                .isPositive();
        assertThat(TestWatch.crewed(begin(3, keys.formatted(false)), 500)
                        .sensors()
                        .plotted())
                .isZero();
    }

    @Test
    void theStoryCanChangeTheDirector() {
        ShipState ship = begin(3, """
                course: {lanes: []}, director: {intensity: 0, incidents: ['fire']},
                events: {at: 200, outcomes: {type: 'set_director', value: 1}}""");

        assertThat(TestWatch.crewed(ship, 200).incidents()).isEmpty();
        assertThat(TestWatch.crewed(ship, 300).incidents())
                .extracting(Incident::type)
                .containsOnly(Incident.Type.FIRE);
    }

    @Test
    void aTaskForAPropIsLeftByTheCrewAndTakesNoHand() {
        ShipState ship = TestWatch.crewed(begin(3, "tasks: {id: 'valve', for_crew: false}"), 120);

        assertThat(ship.task("valve").orElseThrow().status()).isEqualTo(TaskStatus.PENDING);
        assertThatThrownBy(() -> doing(ship, new CrewCommand.DoByHand("valve")))
                .hasMessageStartingWith("refused.for_a_prop");
    }

    @Test
    void theCrewMeetAnOrderWithAnAny() {
        ShipState ship = begin(3, "tasks: {id: 'hail', order: {any: [{tuned: 'liner'}, {heading: 'stop'}]}, hold: 3}");

        assertThat(TestWatch.crewed(ship, 30).task("hail").orElseThrow().status())
                .isEqualTo(TaskStatus.SUCCEEDED);
    }
}
