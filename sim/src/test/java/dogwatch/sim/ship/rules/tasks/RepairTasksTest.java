package dogwatch.sim.ship.rules.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.RepairKind;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.ShipModifiers;
import dogwatch.sim.ship.rules.repairs.StartedRepairs;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RepairTasksTest {

    private static final Message CAUSE = Message.literal("Test");

    private static List<String> gamesFor(Repair repair) {
        return Ships.REPAIR_GAMES.stream()
                .filter(game -> !game.needsPartner() && game.titleFor(repair).isPresent())
                .map(RepairGame::type)
                .toList();
    }

    /** Raises the repair that many times, and returns the tasks' plans. */
    private static List<TaskPlan> raised(ShipState start, Repair repair, int times) {
        ShipTransaction ship = new ShipTransaction(start);
        TaskPlan plan = RepairTasks.plan(start, repair, "job", CAUSE, 2, 10);
        for (int time = 0; time < times; time++) {
            TaskAdmission.force(ship, plan);
        }
        return ship.state().tasks().stream().map(Task::plan).toList();
    }

    @ParameterizedTest
    @EnumSource(Repair.class)
    void aRepairGoesEvenlyThroughTheGamesThatSuitIt(Repair repair) {
        List<String> suited = gamesFor(repair);
        List<String> dealt = raised(Ships.calm(), repair, 2 * suited.size()).stream()
                .map(TaskPlan::minigameId)
                .toList();
        assertThat(suited)
                .isNotEmpty()
                .allSatisfy(
                        game -> assertThat(Collections.frequency(dealt, game)).isEqualTo(2));
    }

    @Test
    void aTaskIsNamedForItsGame() {
        assertThat(raised(Ships.calm(), Repair.SENSORS, 3))
                .allSatisfy(
                        plan -> assertThat(plan.title()).isEqualTo(Message.of("repair.sensors." + plan.minigameId())));
    }

    @Test
    void aGameThatHasBeenDealtOftenStillBreaksARunOfAnother() {
        ShipState calm = Ships.calm();
        ShipState ship =
                calm.withPacing(calm.pacing().withUsed(Collections.nCopies(9, RepairTasks.DEALT + "pressure_seal")));
        assertThat(raised(ship, Repair.COOLANT, 3))
                .extracting(TaskPlan::minigameId)
                .containsExactly("coolant_balance", "pressure_seal", "coolant_balance");
    }

    @Test
    void aGameThatIsSwitchedOffIsPassedOver() {
        ShipState calm = Ships.calm();
        ShipState ship = calm.withModeration(calm.moderation().withDisabledGames(List.of("pressure_seal")));
        assertThat(raised(ship, Repair.COOLANT, 3))
                .extracting(TaskPlan::minigameId)
                .containsOnly("coolant_balance");
    }

    @Test
    void aRepairThatNoGameSuitsIsDoneByHand() {
        assertThat(raised(Ships.calm().withRepairGames(List.of()), Repair.HULL, 1)
                        .get(0)
                        .game())
                .isEmpty();
    }

    @Test
    void aGameThatNamesItsWeaknessesFeelsThoseSystemsAndNotItsOwn() {
        RepairGame flying = new RepairGame(
                "flying",
                List.of(Repair.HELM.titled("Fly")),
                List.of(new RepairGame.Weakness(SystemId.SENSORS, ModifierType.JAMMING)),
                false);
        ShipTransaction ship = new ShipTransaction(Ships.calm().withRepairGames(List.of(flying)));
        ship.setHealth(SystemId.SENSORS, 25, CAUSE);
        ship.setHealth(SystemId.ENGINES, 10, CAUSE);
        List<Modifier> felt =
                ShipModifiers.of(ship.state(), RepairTasks.plan(ship.state(), Repair.HELM, "job", CAUSE, 2, 0));
        assertThat(felt).extracting(Modifier::type).containsExactly(ModifierType.JAMMING);
        assertThat(felt.get(0).intensity()).isEqualTo(0.5);
    }

    private static ShipState seating(Station... stations) {
        ShipState ship = Ships.calm();
        for (Station station : stations) {
            ship = ShipSimulation.apply(ship, new CrewCommand.TakeStation("At " + station, station))
                    .state();
        }
        return ship;
    }

    @Test
    void aGameForTwoIsDealtOnlyToAPlayerWhoHasSomeoneToAsk() {
        assertThat(raised(seating(Station.ENGINEERING, Station.COMMAND), Repair.POWER_GRID, 6))
                .extracting(TaskPlan::minigameId)
                .contains("fault_isolation");
        assertThat(List.of(seating(), seating(Station.ENGINEERING), seating(Station.SENSORS, Station.COMMAND)))
                .allSatisfy(ship -> assertThat(raised(ship, Repair.POWER_GRID, 6))
                        .extracting(TaskPlan::minigameId)
                        .isSubsetOf(gamesFor(Repair.POWER_GRID)));
    }

    @Test
    void aGameForTwoAtTheAiCrewsStationIsOfferedToAHandWhoHasSomeoneToAsk() {
        ShipTransaction ship =
                new ShipTransaction(ShipSimulation.apply(seating(Station.COMMAND), new CrewCommand.TakeHand("Bo", null))
                        .state());
        for (int time = 0; time < 6; time++) {
            TaskAdmission.force(ship, RepairTasks.plan(ship.state(), Repair.POWER_GRID, "job", CAUSE, 2, 10));
        }

        assertThat(ship.state().tasks())
                .filteredOn(task -> CrewGameTasks.offeredToHands(ship.state(), task))
                .extracting(task -> task.plan().minigameId())
                .containsOnly("fault_isolation");
    }

    @Test
    void aLonePlayerMeetsAGameForTwoInTheRepairsThatTheyStart() {
        ShipTransaction ship = new ShipTransaction(seating(Station.ENGINEERING));
        for (int time = 0; time < 6; time++) {
            TaskAdmission.force(ship, StartedRepairs.plan(ship.state(), SystemId.POWER_GRID, RepairKind.PATCH));
        }

        assertThat(ship.state().tasks())
                .extracting(task -> task.plan().minigameId())
                .contains("fault_isolation");
    }
}
