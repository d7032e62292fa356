package dogwatch.viewmodels.debrief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.outcomes.WatchVerdict;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DebriefTest {
    private static final Texts TEXTS = Texts.shared().withBundleOf(Debrief.class);

    private static ShipState ship(Objective... objectives) {
        List<SystemState> systems = Stream.of(SystemId.values())
                .map(id -> SystemState.of(id, 100, false))
                .toList();
        Script script = Script.blank().withObjectives(List.of(objectives));
        return ShipSimulation.begin(
                        new Scenario(
                                "Test", "", 60, Posture.GREEN, 0, systems, List.of(), List.of(), List.of(), script),
                        1)
                .state();
    }

    private static Task game(String by, Outcome outcome, int score, long endedAt) {
        TaskPlan plan = TaskPlan.of("job" + endedAt, Message.literal(""), Message.literal(""), Station.SENSORS);
        Task.Credit credit = new Task.Credit(by, score / 5, new Task.Played("attempt", "game", outcome, score, 1));
        return new Task(
                plan.id(),
                plan,
                outcome.succeedsTask() ? TaskStatus.SUCCEEDED : TaskStatus.FAILED,
                0,
                60_000L,
                by,
                0L,
                endedAt,
                null,
                credit);
    }

    @Test
    void itSaysWhyTheWatchWasLost() {
        Debrief debrief = Debrief.of(ShipSimulation.apply(
                        ShipSimulation.advance(ship(), 12_000).state(),
                        new GameMasterCommand.SetHealth(SystemId.HULL, 0))
                .state());
        assertThat(debrief.verdict()).isEqualTo(WatchVerdict.LOST);
        assertThat(debrief.why(TEXTS)).isEqualTo("The hull gave way at 0:12. Last damage: the game master.");
    }

    @Test
    void onlyARequiredObjectiveCostsTheWatch() {
        List<Condition> never = List.of(new Condition.Sensing(true));
        assertThat(Stream.of(true, false)
                        .map(optional -> Debrief.of(ShipSimulation.advance(
                                                ship(new Objective(
                                                        "o", "", never, Objective.Judged.END, optional, false)),
                                                60_000)
                                        .state())
                                .verdict()))
                .containsExactly(WatchVerdict.WON, WatchVerdict.MISSED);
    }

    @Test
    void itNamesTheObjectiveThatCostTheWatch() {
        Objective ping =
                new Objective("o", "Ping", List.of(new Condition.Sensing(true)), Objective.Judged.END, false, false);

        assertThat(Debrief.of(ShipSimulation.advance(ship(ping), 60_000).state())
                        .why(TEXTS))
                .isEqualTo("The ship survived, but missed an objective: Ping.");
    }

    @Test
    void eachNameHasItsTallyAndEveryoneGetsAnAwardBeforeAnyoneGetsTwo() {
        Debrief debrief = Debrief.of(ship().withTasks(List.of(
                game("Ana", Outcome.SUCCESS, 900, 1000),
                game("Ana", Outcome.FAILURE, 100, 2000),
                game("Bo", Outcome.PARTIAL, 500, 57_000),
                game("Ana", Outcome.SUCCESS, 800, 3000))));
        assertThat(debrief.tallies())
                .extracting(tally -> List.of(tally.name(), tally.points(), tally.missed()))
                .containsExactly(List.of("Ana", 360, 1L), List.of("Bo", 100, 0L));
        assertThat(Award.of(debrief))
                .containsExactly(
                        new Award(Award.Kind.SHARPEST, "Ana", 900),
                        new Award(Award.Kind.CLOSE_SHAVE, "Bo", 3),
                        new Award(Award.Kind.MAINSTAY, "Ana", 360));
    }

    @Test
    void twoWhoDidAlikeShareTheAwards() {
        Debrief debrief = Debrief.of(ship().withTasks(
                        List.of(game("Ana", Outcome.SUCCESS, 900, 1000), game("Bo", Outcome.SUCCESS, 900, 1000))));
        assertThat(Award.of(debrief)).extracting(Award::name).containsExactly("Ana", "Bo");
    }

    @Test
    void aSharedGameIsCreditedToEachOfItsPlayersAndTheyShareItsPoints() {
        Task.Credit credit = new Task.Credit(
                "Ana", 101, new Task.Played("attempt", "game", Outcome.SUCCESS, 505, 1), List.of("Bo", "Cy"));
        Task task = Task.raised(
                        "job", TaskPlan.of("job", Message.literal("Job"), Message.literal(""), Station.ENGINEERING), 0)
                .ended(TaskStatus.SUCCEEDED, 1, credit);

        assertThat(Debrief.of(ship().withTasks(List.of(task))).tallies())
                .extracting(Debrief.Tally::name, Debrief.Tally::points)
                .containsExactly(tuple("Ana", 35), tuple("Bo", 33), tuple("Cy", 33));
    }

    @Test
    void aPlayerGetsAnAwardAheadOfAnAiWhoDidBetter() {
        Debrief debrief = Debrief.of(ship().withTasks(
                        List.of(game("Tanaka", Outcome.SUCCESS, 950, 1000), game("Ana", Outcome.SUCCESS, 600, 1000))));
        assertThat(Award.of(debrief)).startsWith(new Award(Award.Kind.SHARPEST, "Ana", 600));
    }
}
