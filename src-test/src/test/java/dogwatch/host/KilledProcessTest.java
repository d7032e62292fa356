package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.OpenAttempt;
import dogwatch.cli.Child;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Seat;
import dogwatch.ui.BeaconGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KilledProcessTest {
    @TempDir
    Path folder;

    /** Wins one watch's task, gets 40 ticks into the next watch's, says so and waits to be killed. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) throws IOException {
            Bridge bridge = new Bridge(Path.of(args[0])).begin();
            OpenAttempt first = bridge.open();
            bridge.attempts
                    .settle(first.id(), Bridge.ended(first, Outcome.SUCCESS))
                    .join();
            OpenAttempt second = bridge.begin().open();
            Match<BeaconGame.Options, BeaconGame.Action, BeaconGame.View> match = Bridge.match(second);
            match.act(Seat.FIRST, new BeaconGame.Lamp(true));
            for (int tick = 0; tick < 40; tick++) {
                match.step();
                bridge.attempts.journal(second.id(), match.recording()).join();
            }
            System.out.println("ready");
            System.in.readAllBytes();
        }
    }

    @Test
    @Timeout(120)
    @Slow
    void aKillLosesNoResultAndTheOpenAttemptResumesPaused() throws Exception {
        Process victim = Child.java(List.of(), Victim.class, folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(victim.inputReader().readLine()).isEqualTo("ready");
        } finally {
            victim.destroyForcibly().waitFor();
        }

        try (Bridge bridge = new Bridge(folder)) {
            bridge.host.resume().join();
            Match<BeaconGame.Options, BeaconGame.Action, BeaconGame.View> match = Bridge.match(bridge.open());
            assertThat(bridge.select("SELECT outcome FROM minigame_results")).containsExactly("success");
            assertThat(match.paused()).isTrue();
            assertThat(match.view(Seat.FIRST)).isEqualTo(new BeaconGame.View(true, 40));
        }
    }
}
