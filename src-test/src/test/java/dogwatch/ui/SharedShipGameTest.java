package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.store.ResultTables;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.net.Await;
import dogwatch.net.Cable;
import dogwatch.net.Hosted;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A task's game on a console that has joined another machine's ship. */
@Slow
class SharedShipGameTest extends JoinedConsoleTest {
    private void joinAndPlay(Hosted hosted, String address) {
        comeAboard(hosted, address);
        clickOnceThere("seat-engineering");
        clickOnceThere("play-bus-a");
        Await.until("the game", () -> phase().isPresent());
        begin();
    }

    private void awaitOverlay(String wanted) {
        Await.until(wanted, () -> words("overlay").contains(wanted));
    }

    @Test
    void theGameMastersPauseStopsItAndOnlyTheGameMasterCanEndThat() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            joinAndPlay(hosted, hosted.server.localAddress().getAuthority());
            step(20);
            hosted.host.send(new GameMasterCommand.SetPaused(true)).join();
            awaitOverlay("The game master has paused the ship");
            hands.tap(key(KeyControl.PAUSE), key(KeyControl.CONFIRM));
            step(200);
            assertThat(match().tick()).isEqualTo(20);
            assertThat(present("run-ship")).isFalse();

            hosted.host.send(new GameMasterCommand.SetPaused(false)).join();
            Await.until("the count-in", () -> phase().equals(Optional.of(OverlayPhase.COUNTING_IN)));
            stepUntil(OverlayPhase.PLAYING);
            step(5);
            assertThat(match().tick()).isEqualTo(25);
        }
    }

    @Test
    void aResultThatGetsThroughLaterIsShownAsSavedAndCountsAsAPersonalBest() throws IOException {
        try (Hosted hosted = new Hosted(Hosted.GUARDED);
                Cable cable = new Cable(hosted.server.port())) {
            joinAndPlay(hosted, cable.address().getAuthority());
            cable.pull();
            awaitOverlay("Connection lost");
            click("abort");
            click("confirm-abort");
            showResult();
            awaitOverlay("Not saved");

            cable.plugIn();
            Await.until("the result", () -> hosted.ship().count(TaskStatus.FAILED) == 1);
            Await.until("the card to catch up", () -> {
                step(30);
                return words("result").contains("Power grid 25 → 15");
            });
            assertThat(words("result")).doesNotContain("Not saved", "Try to save again");
            assertThat(get(PlayerRecords.class).bests().join())
                    .containsExactly(new ResultTables.Best("wire_reroute", 2, 0));
        }
    }
}
