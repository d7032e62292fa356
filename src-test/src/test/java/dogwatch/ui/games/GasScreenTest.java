package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasLevels;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Valve;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class GasScreenTest extends ConsoleTest {
    private static final long SEED = 1;

    @Test
    void isWonByMouse() {
        practise("gas_mix", 5, SEED);
        for (int valve : solution()) {
            hands.moveTo(node("valve-" + valve));
            hands.click();
            untilTheValvesAreFree();
        }
        assertWon();
    }

    @Test
    void isWonByKeyboardAloneThroughBothCabins() {
        practise("gas_mix", 2, SEED);
        for (int cabin = 0; cabin < 2; cabin++) {
            for (int valve : solution()) {
                selectByKeys(valve);
                tap(KeyControl.ACTION);
                untilTheValvesAreFree();
            }
        }
        assertWon();
    }

    @Test
    void aFireIsForetoldThenExplainedAndCostsATry() {
        practise("gas_mix", 2, SEED);
        Manifold manifold = board().manifold();
        selectByKeys(manifold.valves()
                .indexOf(Lists.find(
                        manifold.valves(),
                        valve -> manifold.delivery(manifold.untouched(), valve).burns())));
        step(1);
        assertThat(advice()).startsWith("This would burn");

        tap(KeyControl.ACTION);
        step(Ticks.of(1));
        assertThat(advice()).startsWith("Tank A burned");
        untilTheValvesAreFree();
        assertThat(board().tally().triesLeft()).isEqualTo(2);
    }

    @Test
    void aPressWhileGasFlowsWaitsItsTurnAndLeavesTheSelectionAlone() {
        practise("gas_mix", 1, SEED);
        tap(KeyControl.ACTION);
        tap(KeyControl.RIGHT);
        tap(KeyControl.ACTION);
        tap(KeyControl.RIGHT);
        assertThat(board().contents().drawn()).containsExactly(1, 0, 0);
        step(Ticks.of(1));
        assertThat(board().contents().drawn()).containsExactly(1, 1, 0);
        assertThat(board().selected()).isEqualTo(2);
    }

    @Test
    void theKeyAndTheButtonBothFlush() {
        practise("gas_mix", 3, SEED);
        tap(KeyControl.ACTION);
        untilTheValvesAreFree();
        tap(KeyControl.UNDO);
        untilTheValvesAreFree();
        tap(KeyControl.ACTION);
        untilTheValvesAreFree();
        hands.moveTo(node("flush"));
        hands.click();
        untilTheValvesAreFree();
        assertThat(board().tally().triesLeft()).isEqualTo(1);
        assertThat(board().contents().cabin()).isEqualTo(GasAmount.EMPTY);
    }

    private void assertWon() {
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        stepUntil(OverlayPhase.RESULT);
    }

    private void selectByKeys(int valve) {
        tap(board().manifold().valves().get(valve) instanceof Valve.Tap ? KeyControl.UP : KeyControl.DOWN);
        for (int press = 0; press < board().manifold().valves().size() && board().selected() != valve; press++) {
            tap(KeyControl.RIGHT);
        }
        assertThat(board().selected()).isEqualTo(valve);
    }

    private void untilTheValvesAreFree() {
        stepUntil(() -> match().over() || board().phase() == GasView.Phase.READY);
        step(1);
    }

    private List<Integer> solution() {
        return search(board().manifold(), board().contents(), new LinkedHashSet<>())
                .orElseThrow();
    }

    private static Optional<List<Integer>> search(Manifold manifold, GasLevels now, Set<GasLevels> seen) {
        if (now.cabin().equals(manifold.target())) {
            return Optional.of(List.of());
        }
        for (Valve valve : manifold.valves()) {
            if (manifold.harmless(now, valve) && seen.add(manifold.open(now, valve))) {
                Optional<List<Integer>> rest = search(manifold, manifold.open(now, valve), seen);
                if (rest.isPresent()) {
                    return Optional.of(Stream.concat(Stream.of(manifold.valves().indexOf(valve)), rest.get().stream())
                            .toList());
                }
            }
        }
        return Optional.empty();
    }

    private String advice() {
        return ((Text) node("advice")).getText();
    }

    private GasView board() {
        return view(GasView.class);
    }
}
