package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.ResultTables;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class PersonalBestsTest extends BeaconConsoleTest {
    private List<ResultTables.Best> bests() {
        return get(PlayerRecords.class).bests().join();
    }

    @Test
    void aGamePlayedOnWatchCountsInPracticeAndOnTheResultCard() {
        playLamp();
        int difficulty = match().setup().context().difficulty();
        winLamp();
        closeResult();
        restart();
        assertThat(bests()).containsExactly(new ResultTables.Best("beacon", difficulty, 1000));

        practise("beacon", difficulty, 1);
        showResult();
        assertThat(words("result")).contains("Personal best: 1000");
    }

    @Test
    void theAiCrewsGamesDoNotCount() {
        beginWatch(
                "{name: 'Aft', duration: 300, tasks: [{id: 'bus', station: 'engineering', minigame_id: 'wire_reroute'}]}");
        tap(KeyControl.BACK);
        click("hand-back");
        pass(200);
        assertThat(stored()).isNotEmpty();
        assertThat(bests()).isEmpty();
    }

    @Test
    void onAShipThatThisMachineHostedOnlyItsOwnPlayersGamesCount() {
        get(PlayerRecords.class).keepPlayerName("Ana").join();
        String tasks = "{name: 'Two', tasks: [{id: 'a', minigame_id: 'beacon', minigame_difficulty: 1},"
                + " {id: 'b', minigame_id: 'beacon', minigame_difficulty: 4}]}";
        get(ShipHost.class)
                .host(ScenarioReader.read(tasks, "test", games().types()).scenario(), 1, CrewSkills.USUAL, false)
                .join();
        abort("a", "Ana");
        abort("b", "Bo");
        assertThat(bests()).containsExactly(new ResultTables.Best("beacon", 1, 0));
    }

    private void abort(String task, String player) {
        OpenAttempt attempt =
                get(Attempts.class).open(task, player, Player.HUMAN).join();
        Match<?, ?, ?> match = attempt.match();
        match.abort();
        get(Attempts.class).settle(attempt.id(), match.recording()).join();
    }

    @Test
    void aGamesTileInPracticeHasAStarForEachMedal() {
        playLamp();
        winLamp();
        closeResult();
        restart();

        click("open-practice");

        Node medals = node("medals-beacon");
        assertThat(FxThread.call(() -> medals.lookupAll("SVGPath"))).hasSize(1);
    }
}
