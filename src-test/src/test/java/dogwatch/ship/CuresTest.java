package dogwatch.ship;

import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.crewed;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.games.Registered;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RepairKind;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each cure ends its incident, at the price that it shows. */
class CuresTest {
    private static ShipState with(String type, String room) {
        return begin(
                3,
                "course: {lanes: []}, incidents: {id: 'it', type: '%s', room: '%s', warning: 0}".formatted(type, room));
    }

    private static ShipState choosing(ShipState ship, String cure) {
        return ship.decision("it:cure").isPresent()
                ? doing(ship, new CrewCommand.Decide("it:cure", cure, null))
                : doing(ship, new CrewCommand.ChooseCure(taskWithCures(ship).id(), cure));
    }

    private static Task taskWithCures(ShipState ship) {
        return Lists.find(ship.openTasks(), task -> !task.plan().terms().cures().isEmpty());
    }

    static Stream<String> types() {
        return DirectorPlan.ALL_INCIDENTS.stream().map(Keys::of);
    }

    @ParameterizedTest
    @MethodSource("types")
    void everyIncidentHasSeveralCuresWithDifferentPricesAndEachEndsIt(String type) {
        ShipState ship = with(type, "cargo_hold");
        List<Option> cures = ship.decision("it:cure")
                .map(decision -> decision.plan().options())
                .orElseGet(() -> taskWithCures(ship).plan().terms().cures());
        assertThat(cures).extracting(Option::price).hasSizeGreaterThan(1).doesNotHaveDuplicates();
        for (Option cure : cures) {
            ShipState later = crewed(choosing(ship, cure.id()), 75);
            assertThat(later.incident("it").orElseThrow().status())
                    .as(cure.id())
                    .isEqualTo(Incident.Status.RESOLVED);
            assertThat(later.tasks())
                    .as(cure.id())
                    .anyMatch(task -> task.status() == TaskStatus.SUCCEEDED
                            && cure.id().equals(task.plan().terms().cure()));
        }
    }

    @Test
    void anIsolatedLineTakesThreeUnitsUntilTheCoolantIsOverhauled() {
        ShipState full = doing(
                doing(with("coolant_leak", "pump_room"), new EngineeringCommand.SetCoolant(SystemId.ENGINES, 5)),
                new EngineeringCommand.SetCoolant(SystemId.SHIELDS, 5));
        ShipState isolated = choosing(full, "isolate");
        assertThat(isolated.power().coolantUnits()).isEqualTo(7);
        assertThat(isolated.power().freeCoolant()).isZero();

        ShipState overhauled =
                crewed(doing(isolated, new CrewCommand.StartRepair(SystemId.COOLANT, RepairKind.OVERHAUL)), 60);
        assertThat(overhauled.power().coolantUnits()).isEqualTo(10);
    }

    @Test
    void anAbandonedRoomStaysHoledAndHalvesItsSystemUntilTheHullIsOverhauled() {
        ShipState abandoned = crewed(choosing(with("breach", "cargo_hold"), "abandon"), 20);
        assertThat(abandoned.interior().room(Compartment.CARGO_HOLD).holed()).isTrue();
        assertThat(abandoned.healthFraction(SystemId.SHIELDS)).isEqualTo(0.5);

        ShipState reclaimed =
                crewed(doing(abandoned, new CrewCommand.StartRepair(SystemId.HULL, RepairKind.OVERHAUL)), 80);
        assertThat(reclaimed.interior().room(Compartment.CARGO_HOLD).breathable())
                .isTrue();
        assertThat(reclaimed.healthFraction(SystemId.SHIELDS)).isEqualTo(1);
    }

    @Test
    void aRoomThatTheStoryNeedsCannotBeAbandoned() {
        ShipState ship = begin("incidents: {id: 'it', type: 'breach', room: 'cargo_hold', warning: 0},"
                + "tasks: {standby: true, order: {room: 'cargo_hold', is: 'manned'}}");
        assertThatThrownBy(() -> choosing(ship, "abandon")).hasMessage("refused.no_option[abandon, repair, plate]");
    }

    @Test
    void aCureThatCannotBePaidForIsLockedAndSaysWhatItNeeds() {
        ShipState poor = doing(with("raider", "bridge"), new GameMasterCommand.SetGauge(Gauge.PAY, 10));
        assertThatThrownBy(() -> choosing(poor, "pay_off"))
                .hasMessage("refused.locked[price.gauge_at_least[gauge.pay, 180]]");
        assertThat(choosing(with("raider", "bridge"), "pay_off").supplies().pay())
                .isEqualTo(820);
    }

    @Test
    void theCrewCanChangeTheirMindButNotInTheMiddleOfAGame() {
        ShipState ship = choosing(with("power_surge", "switch_room"), "breaker");
        assertThat(taskWithCures(ship).plan().game()).isEmpty();

        ShipState back = choosing(ship, Option.REPAIR);
        Task task = taskWithCures(back);
        ShipState playing = TaskAttempts.beginAttempt(
                        back,
                        task.id(),
                        "attempt",
                        "Ana",
                        Registered.game(task.plan().game().orElseThrow()).info().definition())
                .state();
        assertThatThrownBy(() -> choosing(playing, "breaker")).hasMessageStartingWith("refused.task_taken");
    }
}
