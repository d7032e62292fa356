package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.gamemaster.UndoStep;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import org.junit.jupiter.api.Test;

class UndoObjectivesTest {
    private static final String KEEP_SHIELDS =
            "duration: 30, objectives: {title: 'Keep', judged: 'always', when: {system: 'shields', at_least: 60}}";

    /** Takes the step back after five seconds, and runs on for two. */
    private static ShipState undone(ShipState before, GameMasterCommand step, int settledMeanwhile) {
        ShipState changed = doing(before, step);
        ShipState later = after(changed, 5);
        assertThat(later.progress().settled()).hasSize(settledMeanwhile);
        return after(doing(later, new UndoStep(step, before, changed).undoing()), 2);
    }

    @Test
    void anObjectiveThatTheStepBrokeCanBeMetAgain() {
        ShipState ship = undone(begin(KEEP_SHIELDS), new GameMasterCommand.SetHealth(SystemId.SHIELDS, 6), 1);
        assertThat(ship.progress().settled()).isEmpty();
        assertThat(after(ship, 30).won()).isTrue();
    }

    @Test
    void soCanOneThatBrokeLaterOnlyBecauseOfTheStep() {
        String knock = ", events: {at: 2, outcomes: {type: 'adjust_value', target: 'shields', value: -10}}";
        assertThat(undone(begin(KEEP_SHIELDS + knock), new GameMasterCommand.SetHealth(SystemId.SHIELDS, 65), 1)
                        .progress()
                        .settled())
                .isEmpty();
    }

    @Test
    void anUndoneSuccessGivesBackItsObjectiveAndItsPoints() {
        ShipState ship = undone(
                begin(
                        "tasks: {id: 'job'}, objectives: {title: 'Do', judged: 'once', when: {task: 'job', is: 'succeeded'}}"),
                new GameMasterCommand.ForceOutcome("job", Outcome.SUCCESS),
                1);
        assertThat(ship.progress().settled()).isEmpty();
        assertThat(Scoring.of(ship).total()).isZero();
    }

    @Test
    void whatWasDecidedWithoutTheStepStaysDecided() {
        ShipState ship = undone(begin("""
                objectives: [{title: 'Run', judged: 'once', when: {gauge: 'distance', at_least: 2}},
                             {title: 'Pass', judged: 'once', when: {gauge: 'time', at_least: 2, at_most: 3}}]"""), new GameMasterCommand.SetHealth(SystemId.SHIELDS, 6), 2);
        assertThat(ship.progress().settled())
                .extracting(WatchProgress.Settled::at)
                .allMatch(at -> at <= 3000)
                .hasSize(2);
    }

    @Test
    void takingBackAnIncidentOrATaskMeetsNoObjectiveAboutIt() {
        ShipState ship = undone(begin("""
                incidents: {id: 'blaze', type: 'fire', standby: true},
                tasks: [{id: 'next', standby: true}, {id: 'job', on_failure: [
                  {type: 'spawn_incident', target: 'blaze'}, {type: 'spawn_task', target: 'next'}]}],
                objectives: [{title: 'Douse', judged: 'once', when: {incident: 'blaze', is: 'resolved'}},
                             {title: 'Wait', judged: 'once', when: {task: 'next', is: 'expired'}}]"""), new GameMasterCommand.ForceOutcome("job", Outcome.FAILURE), 0);
        assertThat(ship.progress().settled()).isEmpty();
    }
}
