package dogwatch.sim.ship.incidents;

import static dogwatch.sim.ship.Ships.after;
import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.News;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.Transition;
import dogwatch.sim.ship.Watch;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.DeckCommand;
import dogwatch.sim.ship.master.MasterCommand;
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
    void eachHasACauseAndATaskGetsWorseAndStartsAnother(Incident.Type type) {
        // In a sealed room with nobody in it, so that the ship outlasts it.
        ShipState ready = type == Incident.Type.BREACH
                ? doing(calm(), new DeckCommand.SetDoors(Compartment.CARGO_HOLD, false))
                : calm();
        Transition begun = Ships.incident(type, Compartment.CARGO_HOLD, false).on(ready);
        assertThat(begun.events())
                .anyMatch(event -> event instanceof ShipEvent.IncidentChanged changed && changed.cause() != null);
        assertThat(begun.state().openTasks())
                .isNotEmpty()
                .allMatch(task -> FIRST.equals(task.plan().incidentId()));

        assertThat(after(begun.state(), 50).incident(FIRST).orElseThrow().severity())
                .isEqualTo(Incident.Severity.MAJOR);
        String name = begun.state().incident(FIRST).orElseThrow().name();
        assertThat(Watch.advance(begun.state(), 210_000).events())
                .anyMatch(event -> event instanceof ShipEvent.IncidentChanged changed && name.equals(changed.cause()));
    }

    @Test
    void aFailedRepairComesBackOneDifficultyLower() {
        Task repair = surging().task(FIRST + ":repair").orElseThrow();
        ShipState failed = after(doing(surging(), new MasterCommand.ForceOutcome(repair.id(), Outcome.FAILURE)), 9);
        Task again = failed.task(repair.id() + "#2").orElseThrow();
        assertThat(again.plan().minigameDifficulty()).isEqualTo(repair.plan().minigameDifficulty() - 1);

        ShipState mended = after(doing(failed, new MasterCommand.ForceOutcome(again.id(), Outcome.SUCCESS)), 1);
        assertThat(mended.troubles()).isEmpty();
        assertThat(mended.openTasks()).isEmpty();
    }

    @Test
    void aPartialRepairStopsTheHarmAndLeavesLightWork() {
        ShipState contained =
                after(doing(surging(), new MasterCommand.ForceOutcome(FIRST + ":repair", Outcome.PARTIAL)), 1);
        assertThat(contained.openTasks())
                .singleElement()
                .matches(task -> task.plan().title().startsWith("task.follow_up"));
        assertThat(after(contained, 60).systems()).isEqualTo(contained.systems());
    }

    @Test
    void aChainOfIncidentsStopsAfterThreeGenerations() {
        Draft ship = new Draft(calm());
        Incidents.start(
                ship,
                IncidentPlan.of(Incident.Type.COOLANT_LEAK, Incident.Severity.CRITICAL)
                        .withGeneration(Incidents.MOST_GENERATIONS));
        assertThat(after(ship.state(), 500).incidents()).hasSize(1);
    }

    @Test
    void aWatchStartsNoMoreThanItsLimitAndSaysSoOnce() {
        Draft ship = new Draft(calm());
        for (int i = 0; i < Incidents.MOST_INCIDENTS + 10; i++) {
            Incidents.start(ship, IncidentPlan.of(Incident.Type.COMPUTER_GLITCH, Incident.Severity.MINOR));
        }
        assertThat(ship.state().incidents()).hasSize(Incidents.MOST_INCIDENTS);
        assertThat(ship.finish().events()).containsOnlyOnce(new ShipEvent.Noted(News.PLAIN, "note.incident_cap[500]"));
    }
}
