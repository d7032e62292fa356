package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("bargain")
class DeterminismTest {
    static List<String> names() {
        return GoldenRun.NAMES;
    }

    @ParameterizedTest
    @MethodSource("names")
    void aScriptEndsAtItsGoldenDigestTwiceRunningWithNoCapHit(String name) throws IOException {
        GoldenRun golden = GoldenRun.load(name);
        assertThat(golden.rationale()).as("the reason for this digest").isNotBlank();
        for (Trace trace : List.of(golden.play(), golden.play())) {
            trace.checking(() -> {
                assertThat(GoldenRun.summary(trace)).isEqualTo(golden.expected());
                assertThat(trace.match.ending().map(Ending::reason)).contains(StopReason.FINISHED);
            });
        }
    }

    @Test
    void anotherJvmAgreesAndAtLeastTwoAreVictories(@TempDir Path folder) throws Exception {
        Path out = folder.resolve("out.txt");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        GoldenRun.class.getName())
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(child.waitFor(1, TimeUnit.MINUTES))
                    .as("S1 to S3 ended within their cap")
                    .isTrue();
        } finally {
            child.destroyForcibly();
        }
        List<String> expected = new ArrayList<>();
        for (String name : GoldenRun.NAMES) {
            expected.add(GoldenRun.load(name).expected());
        }
        assertThat(Files.readAllLines(out))
                .isEqualTo(expected)
                .filteredOn(line -> line.startsWith("victory"))
                .hasSizeGreaterThanOrEqualTo(2);
    }

    @Test
    void neitherTheShipsModifiersNorTimeForThoughtChangeARun() throws IOException {
        GoldenRun golden = GoldenRun.load("S1");
        Trace hampered = new Trace(
                Setup.practice(Trace.GAME, golden.difficulty(), Modifier.allAt(1), golden.seed(), Player.HUMAN));
        BargainView first = hampered.view();
        for (int tick = 0; tick < Ticks.of(600); tick++) {
            hampered.match.step();
        }
        assertThat(hampered.view()).isSameAs(first);
        golden.script().forEach(hampered::act);
        assertThat(hampered.view()).isEqualTo(golden.play().view());
    }

    @Test
    void aFailureCarriesTheReproBundle() {
        Trace trace = new Trace(3, 77);
        assertThatThrownBy(() -> trace.checking(
                        () -> assertThat(trace.act(new BargainAction.Wait()).accepted())
                                .isTrue()))
                .hasMessageContainingAll(
                        "seed=77",
                        "floor_num=1",
                        "turn=0",
                        "phase=DEAL_CHOICE",
                        "run_state=PLAYING",
                        "last_input=Wait",
                        "pending_offer=DealOffer",
                        "last_events=",
                        "digest=" + trace.match.digest(),
                        "caps_hit=false");
    }
}
