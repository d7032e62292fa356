package dogwatch.sim.crew;

import static dogwatch.sim.ship.Ships.calm;
import static dogwatch.sim.ship.Ships.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CrewedWatchTest {
    private static final GameRegistry GAMES = GameRegistry.load(CrewedWatchTest.class.getClassLoader());
    private static final RuleCommand LEAK = Ships.incident(Incident.Type.COOLANT_LEAK, null, false);

    private static CrewedWatch.AdvanceResult crewed(ShipState ship, double seconds) {
        return new CrewedWatch(GAMES, GAMES.types(), CrewSkills.USUAL).advance(ship, ShipTime.millis(seconds));
    }

    /** A crew that always takes the first cure, which for a leak is its game. */
    private static CrewedWatch.AdvanceResult repairing(ShipState ship, double seconds) {
        return new CrewedWatch(GAMES, GAMES.types(), CrewSkills.USUAL.withFirstChoice(true))
                .advance(ship, ShipTime.millis(seconds));
    }

    private static ShipState after(ShipState ship, double seconds) {
        return crewed(ship, seconds).transition().state();
    }

    private static RuleCommand sitAt(Station station) {
        return new CrewCommand.TakeStation("You", station);
    }

    @ParameterizedTest
    @EnumSource(value = Incident.Type.class, names = "OTHER", mode = EnumSource.Mode.EXCLUDE)
    void theyDealWithEveryIncidentAndPutTheirPanelsBack(Incident.Type type) {
        ShipState later = after(doing(calm(), Ships.incident(type, null, true)), 200);
        assertThat(later.incidents()).isNotEmpty().allMatch(incident -> incident.status() == Incident.Status.RESOLVED);
        assertThat(later.power().settings()).isEqualTo(calm().power().settings());
        assertThat(later.interior().shut()).isEmpty();
        assertThat(later.interior().airQuality()).isGreaterThan(99);
    }

    @Test
    void theyPlayTheSameGameAsAPlayerWouldAndItTakesAsLong() {
        CrewedWatch.AdvanceResult stretch = repairing(doing(calm(), LEAK), 90);
        Task task = stretch.transition().state().tasks().get(0);
        Match<?, ?, ?> match = stretch.games().get(0).match();
        assertThat(match.setup().context().minigameType()).isEqualTo(task.plan().minigameId());
        assertThat(task.completedAt() - task.startedAt())
                .isGreaterThan(match.ending().orElseThrow().toContract().timeTakenMillis());
        assertThat(task.credit().to()).isEqualTo("Okafor");
    }

    @Test
    void theyLeaveANewTaskFifteenSecondsForALonePlayerAndNeverTouchAHeldStation() {
        ShipState away = doing(calm(), sitAt(Station.SENSORS), LEAK);
        assertThat(after(away, 14.9).tasks().get(0)).isEqualTo(away.tasks().get(0));
        assertThat(after(away, 15).tasks().get(0).plan().terms().cure()).isNotNull();
        assertThat(after(doing(away, sitAt(Station.ENGINEERING)), 60)
                        .tasks()
                        .get(0)
                        .status())
                .isEqualTo(TaskStatus.PENDING);
    }

    @Test
    void theyKeepAPlayersSettingsSayWhatTheyChangeAndGoBackToThem() {
        ShipState left = doing(
                calm(),
                sitAt(Station.ENGINEERING),
                new EngineeringCommand.SetPower(SystemId.COMMS, 20),
                new EngineeringCommand.SetCoolant(SystemId.SENSORS, 2),
                sitAt(Station.LIFE_SUPPORT));
        assertThat(after(left, 60).power().settings()).isEqualTo(left.power().settings());

        Transition answered = crewed(doing(left, Ships.incident(Incident.Type.DISTRESS_CALL, null, false)), 60)
                .transition();
        assertThat(answered.events())
                .containsSubsequence(
                        new ShipEvent.CrewSaid(
                                Station.ENGINEERING,
                                Message.of("said.power", Message.name("system", SystemId.COMMS), 130)),
                        new ShipEvent.CrewSaid(
                                Station.ENGINEERING,
                                Message.of("said.power", Message.name("system", SystemId.COMMS), 20)));
        assertThat(answered.state().power().settings()).isEqualTo(left.power().settings());
    }

    @Test
    void aRepairWhoseGamesAreAllSwitchedOffIsDoneByHand() {
        ShipState later = repairing(
                        doing(
                                calm(),
                                new GameMasterCommand.SetGameEnabled("coolant_balance", false),
                                new GameMasterCommand.SetGameEnabled("pressure_seal", false),
                                LEAK),
                        2)
                .transition()
                .state();
        assertThat(later.tasks().get(0).work()).isInstanceOf(Task.ByHand.class);
    }

    @Test
    void aStationIsHeldByOnePlayerAtATime() {
        ShipState held = doing(calm(), sitAt(Station.SENSORS));
        RuleCommand other = new CrewCommand.TakeStation("Ana", Station.SENSORS);
        assertThatThrownBy(() -> doing(held, other)).hasMessage("refused.held[station.sensors, You]");
        assertThat(doing(held, new CrewCommand.HandBack("You"), other)
                        .post(Station.SENSORS)
                        .holder())
                .isEqualTo("Ana");
    }
}
