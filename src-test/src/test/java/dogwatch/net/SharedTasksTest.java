package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Player;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.tasks.CrewGameTasks;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A task's crew game between consoles: its invitation, its pauses and its one result. */
@Timeout(120)
@Slow
class SharedTasksTest {
    private static final MatchCommand OPEN = new MatchCommand.OpenTask("job", Player.FULL_SPEED);

    @TempDir
    Path folder;

    private Hosted hosted;
    private Seated ana;
    private Seated bo;
    private Seated cy;

    @BeforeEach
    void comeAboard() {
        hosted = MatchSecretsTest.hostWith(Session.open(folder, Registered.GAMES), "fault_isolation");
        ana = new Seated(hosted, "Ana").at(Station.ENGINEERING);
        bo = new Seated(hosted, "Bo").at(Station.SENSORS);
        cy = new Seated(hosted, "Cy");
    }

    @AfterEach
    void leave() {
        hosted.close();
        Stream.of(ana, bo, cy).forEach(Seated::close);
    }

    private Task job() {
        return hosted.ship().task("job").orElseThrow();
    }

    private List<StoredResult> results() {
        return hosted.injector
                .getInstance(PlayerRecords.class)
                .history(ResultTables.Source.ALL, 0, 9)
                .join();
    }

    @Test
    void theResultIsSettledOnceAndCreditedToBoth() {
        MatchTable table = MatchTable.begin(hosted, OPEN, ana, bo);
        table.playToTheEnd();
        table.pass(3);

        assertThat(results())
                .singleElement()
                .matches(result -> result.verified() && "Ana + Bo".equals(result.playedBy()));
        assertThat(job().credit().everyone()).containsExactly("Ana", "Bo");
        assertThat(bo.await(MatchStage.OVER).result())
                .isEqualTo(ana.await(MatchStage.OVER).result());
        assertThat(bo.latest().changes().events()).anyMatch(ShipEvent.HealthChanged.class::isInstance);
    }

    @Test
    void onlyPlayersWithASeatAreInvitedAndTheFirstToJoinTakesThePlace() {
        ana.send(OPEN);
        String id = bo.awaitInvitation().matchId();
        assertThatThrownBy(() -> cy.send(new MatchCommand.Join(id, Player.FULL_SPEED)))
                .hasMessageContaining("cannot join");
        cy.at(Station.COMMAND);
        hosted.passMillis(50);
        cy.joinWhenInvited();

        assertThatThrownBy(() -> bo.send(new MatchCommand.Join(id, Player.FULL_SPEED)))
                .hasMessageContaining("last seat");
        Await.until("the invitation to go", () -> bo.latest().invitations().isEmpty());
    }

    @Test
    void aTaskAtAnotherPlayersStationCannotBeTaken() {
        assertThatThrownBy(() -> bo.send(OPEN)).hasMessageContaining("Ana");
        assertThat(job().status()).isEqualTo(TaskStatus.PENDING);
    }

    @Test
    void afterADeclineThePlayerCanGoOnWithAnAiPartner() {
        ana.send(OPEN);
        String id = bo.awaitInvitation().matchId();
        bo.send(new MatchCommand.Decline(id));
        ana.send(new MatchCommand.Start(id));
        new MatchTable(hosted, id, List.of(ana)).playToTheEnd();

        assertThat(job().credit().everyone()).containsExactly("Ana");
    }

    @Test
    void leavingTheBriefingIsFree() {
        ana.send(OPEN);
        String id = bo.joinWhenInvited();
        ana.send(new MatchCommand.Leave(id));

        bo.await(MatchStage.CALLED_OFF);
        assertThat(job().status()).isEqualTo(TaskStatus.PENDING);
        assertThat(results()).isEmpty();
    }

    @Test
    void aConsoleCannotReleaseOrSettleItAsItsOwn() {
        String id = MatchTable.begin(hosted, OPEN, ana, bo).id();
        Api anas = new Api(hosted.api.address())
                .with("Authorization", "Bearer " + ana.connection.rejoinTarget().token())
                .with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);

        assertThat(List.of(
                        anas.post("/api/console/attempts/" + id + "/release", ""),
                        anas.post("/api/tasks/job/start-minigame", ""),
                        hosted.master()
                                .post("/api/tasks/job/complete-minigame", "{'outcome': 'success', 'time_taken': 1}")))
                .extracting(Api.Reply::status)
                .containsOnly(409);
        assertThatThrownBy(() -> cy.send(new MatchCommand.Act(id, Json.object())))
                .hasMessageContaining("already started or ended");
    }

    @Test
    void itStandsStillWithTheShipAndIsOffWhenTheGameMasterEndsTheWatch() {
        MatchTable table = MatchTable.begin(hosted, OPEN, ana, bo);
        hosted.host.send(new GameMasterCommand.SetPaused(true)).join();
        table.pass(5);
        assertThat(table.status())
                .extracting(MatchStatus::stage, MatchStatus::seconds)
                .containsExactly(MatchStage.SHIP_PAUSED, 0);

        hosted.master().post("/api/watch", "{'scenario': 'endless'}").json();
        table.pass(1);
        bo.await(MatchStage.CALLED_OFF);
        assertThat(results()).isEmpty();
    }

    @Test
    void theSlowestPlayersGameSpeedIsEveryones() {
        ana.send(OPEN);
        String id = bo.awaitInvitation().matchId();
        bo.send(new MatchCommand.Join(id, 50));
        Stream.of(ana, bo).forEach(console -> console.send(new MatchCommand.Ready(id)));
        MatchTable table = new MatchTable(hosted, id, List.of(ana, bo));
        table.pass(12);

        assertThat(table.status().seconds()).isEqualTo(5);
    }

    @Test
    void aPlayerWhoWalksAwayFromTheBriefingDoesNotHoldTheTaskForEver() {
        ana.send(OPEN);
        new MatchTable(hosted, bo.joinWhenInvited(), List.of(ana, bo)).pass(121);

        assertThat(job().status()).isEqualTo(TaskStatus.PENDING);
    }

    @Test
    void anAbortIsRememberedThroughARestart() {
        String id = MatchTable.begin(hosted, OPEN, ana, bo).id();
        bo.send(new MatchCommand.Leave(id));
        assertThat(CrewGameTasks.playing(hosted.ship(), "Bo")).isFalse();
        leave();
        comeAboard();

        assertThat(ana.await(MatchStage.WAITING).namesOf(Presence.LEFT)).containsExactly("Bo");
        assertThat(hosted.matches.updateFor("Bo").status()).isNull();
    }

    @Test
    void aHostThatStopsDuringTheInvitationsFreesTheTask() {
        ana.send(OPEN);
        leave();
        comeAboard();

        assertThat(job().status()).isEqualTo(TaskStatus.PENDING);
    }
}
