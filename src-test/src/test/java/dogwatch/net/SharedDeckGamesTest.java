package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Player;
import dogwatch.sim.games.basketball.BasketballAction;
import dogwatch.sim.games.shove.ShoveAction;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.shared.MatchStage;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Liar's Dice, Dice and Shove and Basketball between two consoles. */
@Timeout(120)
@Slow
class SharedDeckGamesTest {
    private static final MatchCommand SHOVE = new MatchCommand.OpenOffWatch(
            new Activity.Wager("dice_and_shove", 1, true), Party.RIVALS, Player.FULL_SPEED);

    @TempDir
    Path folder;

    private Hosted hosted;
    private Seated ana;
    private Seated bo;

    @BeforeEach
    void comeAboard() {
        hosted = new Hosted(Session.open(folder, Registered.GAMES), Hosted.GUARDED);
        ana = new Seated(hosted, "Ana");
        bo = new Seated(hosted, "Bo");
        Stream.of(ana, bo)
                .forEach(console -> console.connection
                        .deck()
                        .order(false, new DeckCommand.Board())
                        .join());
    }

    @AfterEach
    void leave() {
        hosted.close();
        ana.close();
        bo.close();
    }

    private DeckState deck() {
        return hosted.injector
                .getInstance(DeckHost.class)
                .of("Ana")
                .view()
                .join()
                .life();
    }

    private List<Integer> purses() {
        return Stream.of("Ana", "Bo")
                .map(name ->
                        deck().person(new PersonId(name, false)).orElseThrow().credits())
                .toList();
    }

    private List<StoredResult> results() {
        return hosted.injector
                .getInstance(PlayerRecords.class)
                .history(ResultTables.Source.ALL, 0, 9)
                .join();
    }

    /** Begins Dice and Shove with all that both purses hold at stake. */
    private MatchTable shoveForEverything() {
        MatchTable table = MatchTable.begin(hosted, SHOVE, ana, bo);
        Stream.of(ana, bo)
                .forEach(console -> console.send(new MatchCommand.Act(
                        table.id(), Json.treeOf(new ShoveAction.Wager(Shipmate.FIRST_CREDITS), ShoveAction.class))));
        assertThat(purses()).containsExactly(0, 0);
        return table;
    }

    private void assertThePotWentToTheWinner() {
        StoredResult result = results().get(0);
        int anaWon = switch (result.result().outcome()) {
            case SUCCESS -> Shipmate.FIRST_CREDITS;
            case FAILURE -> -Shipmate.FIRST_CREDITS;
            case PARTIAL, ABORT -> 0;
        };
        assertThat(results()).hasSize(1);
        assertThat(result.playedBy()).isEqualTo("Ana + Bo");
        assertThat(purses()).containsExactly(Shipmate.FIRST_CREDITS + anaWon, Shipmate.FIRST_CREDITS - anaWon);
        assertThat(deck().visits()).isEmpty();
    }

    @Test
    void theWinnerTakesTheOthersStakeAndEachIsToldTheirOwnResult() {
        shoveForEverything().playToTheEnd();

        assertThePotWentToTheWinner();
        assertThat(Stream.of(ana, bo)
                        .map(console ->
                                console.await(MatchStage.OVER).result().result().outcome())
                        .sorted()
                        .toList())
                .isIn(List.of(Outcome.SUCCESS, Outcome.FAILURE), List.of(Outcome.PARTIAL, Outcome.PARTIAL));
    }

    @Test
    void aBotPlaysOnForThePurseOfOneWhoAborts() {
        MatchTable table = shoveForEverything();
        ana.send(new MatchCommand.Leave(table.id()));
        table.with(bo).playToTheEnd();

        assertThePotWentToTheWinner();
        assertThat(results().get(0).result().outcome()).isNotEqualTo(Outcome.ABORT);
    }

    @Test
    void whenBothLeaveItIsOneAbortAndEachPurseGoesBackWhole() {
        MatchTable table = shoveForEverything();
        bo.send(new MatchCommand.Leave(table.id()));
        ana.send(new MatchCommand.Leave(table.id()));

        assertThat(ana.await(MatchStage.OVER).result().result().outcome()).isEqualTo(Outcome.ABORT);
        assertThePotWentToTheWinner();
    }

    @Test
    void aRestartedHostGoesOnWithTheMatchAndPaysOnce() {
        MatchTable before = shoveForEverything();
        before.pass(2);
        leave();
        comeAboard();
        MatchTable table = new MatchTable(hosted, before.id(), List.of(ana, bo));
        assertThat(purses()).containsExactly(0, 0);
        table.playToTheEnd();

        assertThePotWentToTheWinner();
    }

    @Test
    void aMatchThatNobodyComesBackToAfterARestartCostsNothing() {
        shoveForEverything().pass(2);
        leave();
        comeAboard();
        hosted.pass(62);

        assertThat(results()).isEmpty();
        assertThat(purses()).containsOnly(Shipmate.FIRST_CREDITS);
    }

    @Test
    void aDeckThatIsOpenedAloneGivesTheStakesBack() {
        shoveForEverything().pass(2);
        hosted.close();

        try (Session alone = Session.open(folder, Registered.GAMES)) {
            DeckState deck = Guice.createInjector(alone)
                    .getInstance(DeckHost.class)
                    .home()
                    .view()
                    .join()
                    .life();
            assertThat(deck.visits()).isEmpty();
            assertThat(deck.people()).extracting(Shipmate::credits).containsOnly(Shipmate.FIRST_CREDITS);
        }
    }

    @Test
    void theOneWhoOpenedItCannotResumeSettleOrGiveItUpAsAGameOfTheirOwn() {
        shoveForEverything();
        int visit = deck().visits().get(0).id();
        DeckConnection own = ana.connection.deck();

        assertThat(List.of(own.resume(visit), own.giveUp(visit), own.settle(visit, () -> "")))
                .allSatisfy(call -> assertThatThrownBy(call::join).hasCauseInstanceOf(RefusedException.class));
    }

    @Test
    void aDeclinedInvitationReservesNothingAndIsNotRepeated() {
        ana.send(SHOVE);
        String id = bo.awaitInvitation().matchId();
        bo.send(new MatchCommand.Decline(id));

        assertThat(ana.await("the answer", status -> status.declined().contains("Bo"))
                        .invited())
                .isEmpty();
        assertThatThrownBy(() -> ana.send(new MatchCommand.Start(id))).hasMessageContaining("Nobody else is ready");
        assertThat(purses()).containsOnly(Shipmate.FIRST_CREDITS);
    }

    @Test
    void aMoveThatTheRulesRefuseOrDoNotKnowIsExplainedToItsSenderAlone() {
        MatchTable table = MatchTable.begin(hosted, SHOVE, ana, bo);
        bo.send(new MatchCommand.Act(table.id(), Json.treeOf(new ShoveAction.Roll(), ShoveAction.class)));

        assertThat(bo.await("a refusal", status -> status.refusal() != null)
                        .refusal()
                        .why()
                        .key())
                .isEqualTo("refused.turn");
        assertThat(table.status().refusal()).isNull();
        assertThatThrownBy(() ->
                        bo.send(new MatchCommand.Act(table.id(), Json.object().put("kind", "cheat"))))
                .hasMessageContaining("not a move");
    }

    @Test
    void basketballBetweenRivalsCountsInBothPlayersStandings() {
        MatchTable table = MatchTable.begin(
                hosted,
                new MatchCommand.OpenOffWatch(new Activity.Fixture("basketball", 1), Party.RIVALS, Player.FULL_SPEED),
                ana,
                bo);
        ana.send(new MatchCommand.Act(table.id(), Json.treeOf(new BasketballAction.Begin(11), BasketballAction.class)));
        table.playToTheEnd();

        Outcome home = ana.await(MatchStage.OVER).result().result().outcome();
        Outcome away = bo.await(MatchStage.OVER).result().result().outcome();
        assertThat(home == away).isEqualTo(home == Outcome.PARTIAL);
        assertThat(Json.treeOf(deck().gym()).findValuesAsText("console"))
                .hasSize(home == Outcome.PARTIAL ? 0 : 2)
                .doesNotHaveDuplicates();
    }
}
