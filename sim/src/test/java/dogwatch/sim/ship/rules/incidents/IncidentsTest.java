package dogwatch.sim.ship.rules.incidents;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IncidentsTest {
    private static final String FIRST = "incident~1";

    private static ShipState surging() {
        return doing(calm(), Ships.incident(Incident.Type.POWER_SURGE, null, false));
    }

    @ParameterizedTest
    @EnumSource(value = Incident.Type.class, names = "OTHER", mode = EnumSource.Mode.EXCLUDE)
    void eachHasACauseAndATaskOrCallGetsWorseAndStartsAnother(Incident.Type type) {
        // In a sealed room with nobody in it, so that the ship outlasts it.
        ShipState ready = type == Incident.Type.BREACH
                ? doing(calm(), new LifeSupportCommand.SetDoors(Compartment.CARGO_HOLD, false))
                : calm();
        Transition begun = ShipSimulation.apply(ready, Ships.incident(type, Compartment.CARGO_HOLD, false));
        assertThat(begun.events())
                .anyMatch(event -> event instanceof ShipEvent.IncidentChanged changed && changed.cause() != null);
        assertThat(Stream.concat(
                        begun.state().openTasks().stream()
                                .map(task -> task.plan().incidentId()),
                        begun.state().decisions().stream()
                                .map(call -> call.plan().incidentId())))
                .containsOnly(FIRST);

        assertThat(after(begun.state(), 50).incident(FIRST).orElseThrow().severity())
                .isEqualTo(Incident.Severity.MAJOR);
        Message name = begun.state().incident(FIRST).orElseThrow().name();
        assertThat(ShipSimulation.advance(begun.state(), 210_000).events())
                .anyMatch(event -> event instanceof ShipEvent.IncidentChanged changed && name.equals(changed.cause()));
    }

    @Test
    void aFailedRepairComesBackOneDifficultyLower() {
        Task repair = surging().task(FIRST + ":repair").orElseThrow();
        ShipState failed = after(doing(surging(), new GameMasterCommand.ForceOutcome(repair.id(), Outcome.FAILURE)), 9);
        Task again = failed.task(repair.id() + "#2").orElseThrow();
        assertThat(again.plan().minigameDifficulty()).isEqualTo(repair.plan().minigameDifficulty() - 1);

        ShipState mended = after(doing(failed, new GameMasterCommand.ForceOutcome(again.id(), Outcome.SUCCESS)), 1);
        assertThat(mended.activeIncidents()).isEmpty();
        assertThat(mended.openTasks()).isEmpty();
    }

    @Test
    void aPartialRepairStopsTheHarmAndLeavesLightWork() {
        ShipState contained =
                after(doing(surging(), new GameMasterCommand.ForceOutcome(FIRST + ":repair", Outcome.PARTIAL)), 1);
        assertThat(contained.openTasks())
                .singleElement()
                .matches(task -> task.plan().title().key().startsWith("task.follow_up"));
        assertThat(after(contained, 60).systems()).isEqualTo(contained.systems());
    }

    @Test
    void aChainOfIncidentsStopsAfterThreeGenerations() {
        ShipTransaction ship = new ShipTransaction(calm());
        Incidents.start(
                ship,
                IncidentPlan.of(Incident.Type.COOLANT_LEAK, Incident.Severity.CRITICAL)
                        .withGeneration(Incidents.MOST_GENERATIONS));
        assertThat(after(ship.state(), 500).incidents()).hasSize(1);
    }

    @Test
    void aWatchStartsNoMoreThanItsLimitAndSaysSoOnce() {
        ShipTransaction ship = new ShipTransaction(calm());
        for (int i = 0; i < Incidents.MOST_INCIDENTS + 10; i++) {
            Incidents.start(ship, IncidentPlan.of(Incident.Type.COMPUTER_GLITCH, Incident.Severity.MINOR));
        }
        assertThat(ship.state().incidents()).hasSize(Incidents.MOST_INCIDENTS);
        assertThat(ship.finish().events())
                .containsOnlyOnce(new ShipEvent.Noted(NoteKind.PLAIN, Message.of("note.incident_cap", 500)));
    }
}
