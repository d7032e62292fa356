package dogwatch.sim.ship.rules.director;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import org.junit.jupiter.api.Test;

class DirectorTest {
    private static final RuleCommand LEAK = Ships.incident(Incident.Type.COOLANT_LEAK, null, false);

    private static ShipState forcing(ShipState ship, Outcome outcome) {
        return doing(
                ship,
                ship.openTasks().stream()
                        .map(task -> new GameMasterCommand.ForceOutcome(task.id(), outcome))
                        .toArray(RuleCommand[]::new));
    }

    @Test
    void anOrderIsMetOnlyByHoldingItsGoalsWithoutABreak() {
        ShipTransaction draft = new ShipTransaction(Ships.calm());
        TaskAdmission.raise(
                draft,
                TaskPlan.order(
                        "burn",
                        Message.literal(""),
                        Message.literal(""),
                        Order.hold(20, Condition.OfSystem.powerAtLeast(SystemId.ENGINES, 150))));
        RuleCommand up = new EngineeringCommand.SetPower(SystemId.ENGINES, 150);
        ShipState broken = after(
                doing(after(doing(draft.state(), up), 15), new EngineeringCommand.SetPower(SystemId.ENGINES, 140)), 1);

        assertThat(after(doing(broken, up), 20).openTasks()).hasSize(1);
        assertThat(after(doing(broken, up), 20.1).count(TaskStatus.SUCCEEDED)).isOne();
        assertThatThrownBy(() -> doing(broken, new CrewCommand.DoByHand("burn")))
                .hasMessageStartingWith("refused.order");
    }

    @Test
    void whatDoesNotFitAtAStationWaitsItsTurn() {
        ShipState crowded = doing(Ships.directed(0, 1), LEAK, LEAK, LEAK, LEAK);
        assertThat(crowded.openTasks())
                .extracting(task -> task.plan().minigameId())
                .containsExactly("coolant_balance", "pressure_seal");
        assertThat(after(forcing(crowded, Outcome.SUCCESS), 1).openTasks())
                .extracting(Task::id)
                .containsExactly("incident~3:repair", "incident~4:repair");
    }

    @Test
    void twoFailuresInARowEaseTheNextGameAndPutOffTheNextIncident() {
        ShipState busy = doing(Ships.directed(1, 1), LEAK, LEAK);
        ShipState struggling = forcing(busy, Outcome.FAILURE);
        assertThat(struggling.pacing().nextCrisisAt()).isEqualTo(busy.pacing().nextCrisisAt() + 40_000);
        assertThat(doing(struggling, LEAK).openTasks().get(0).plan().minigameDifficulty())
                .isEqualTo(busy.openTasks().get(0).plan().minigameDifficulty() - 1);
    }

    @Test
    void aStationThatIsFullOfStalledHandsJobsIsStillGivenWork() {
        ShipTransaction ship = new ShipTransaction(Ships.directed(0, 1));
        for (int job = 1; job <= TaskAdmission.MOST_OPEN; job++) {
            Task raised = TaskAdmission.raiseNow(ship, RoutineWork.routine(Ships.plan("job" + job)))
                    .orElseThrow();
            ship.put(raised.withWork(new Task.ByHand(100_000L * job)));
        }
        RoutineRepairs.giveLastResort(ship, Station.ENGINEERING, new Rng(1));

        assertThat(ship.state().openTasks())
                .hasSize(TaskAdmission.MOST_OPEN)
                .anyMatch(task -> task.occupies(Station.ENGINEERING))
                .extracting(Task::id)
                .contains("job1", "job2");
    }

    @Test
    void aCrisisIsFollowedByTwentySecondsOfCalm() {
        ShipState over = forcing(doing(Ships.directed(1, 1), LEAK), Outcome.SUCCESS);
        ShipState eager = over.withPacing(over.pacing().withNextCrisisAt(0));
        assertThat(ShipSimulation.advance(eager, 20_000).events()).noneMatch(ShipEvent.TaskRaised.class::isInstance);
        assertThat(after(eager, 22).progress().incidents()).isEqualTo(2);
    }
}
