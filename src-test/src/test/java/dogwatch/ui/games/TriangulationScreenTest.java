package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.Probe;
import dogwatch.sim.games.triangulation.SearchArea;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.ui.ConsoleTest;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TriangulationScreenTest extends ConsoleTest {

    @Test
    void isWonByMouse() {
        winWith(
                place -> {
                    hands.moveTo(onScope(place));
                    hands.click();
                },
                () -> {
                    hands.moveTo(onBoard(750, 642));
                    hands.click();
                });
    }

    @Test
    void isWonByKeyboardAlone() {
        winWith(
                place -> {
                    steer(
                            KeyControl.LEFT,
                            KeyControl.RIGHT,
                            () -> place.x() - scope().cursor().x());
                    steer(
                            KeyControl.UP,
                            KeyControl.DOWN,
                            () -> place.y() - scope().cursor().y());
                    tap(KeyControl.ACTION);
                },
                () -> tap(KeyControl.NEXT));
    }

    @Test
    void aPressInTheCloudIsRefusedAloudAndKeepsTheProbe() {
        practise("triangulation", 1, 1);
        hands.moveTo(onScope(scope().area().cloud().at()));
        heard.take();
        hands.click();
        assertThat(heard.take()).contains(Sounds.ERROR);
        assertThat(scope().probesLeft()).isEqualTo(scope().probesGiven());
    }

    private void winWith(Consumer<Vec> pressAt, Runnable chooseFix) {
        practise("triangulation", 1, 1);
        while (!match().over()) {
            SearchArea.Disc cloud = scope().area().cloud();
            for (int third = 0; third < 3; third++) {
                pressAt.accept(cloud.at()
                        .plus(SearchArea.direction(2 * Math.PI * third / 3).times(cloud.radius() + 0.06)));
                stepUntil(() -> scope().flight() == null);
            }
            chooseFix.run();
            pressAt.accept(whereMostArcsCross());
            stepUntil(() -> match().over() || !scope().revealing());
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        stepUntil(OverlayPhase.RESULT);
    }

    private Vec whereMostArcsCross() {
        List<Probe> probes = scope().probes();
        return probes.stream()
                .flatMap(probe -> probe.readings().stream()
                        .flatMap(reading -> IntStream.rangeClosed(-20, 20)
                                .mapToObj(step -> probe.pointOf(reading, step / 21.0, 0))))
                .filter(scope().area()::mayHoldSource)
                .max(Comparator.comparingLong(place ->
                        probes.stream().filter(probe -> probe.marks(place)).count()))
                .orElseThrow();
    }

    private void steer(KeyControl less, KeyControl more, Supplier<Double> toGo) {
        double way = Math.signum(toGo.get());
        KeyCode key = key(way < 0 ? less : more);
        hands.press(key);
        while (way * toGo.get() > 0.01) {
            step(way * toGo.get() > 0.1 ? 8 : 1);
        }
        hands.release(key);
    }

    private Point2D onScope(Vec place) {
        return onBoard(24 + 812 * place.x(), 20 + 812 * place.y());
    }

    private TriangulationView scope() {
        return view(TriangulationView.class);
    }
}
