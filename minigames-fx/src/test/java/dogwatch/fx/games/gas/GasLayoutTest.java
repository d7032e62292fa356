package dogwatch.fx.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasGame;
import dogwatch.sim.games.gas.Valve;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GasLayoutTest {
    private static final double CLEARANCE = 12;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void everyPipeEndsAtItsOwnTankAndNeverMeetsAnotherTanksPipe(int difficulty) {
        GasGame game = new GasGame();
        for (long seed = 1; seed <= 20; seed++) {
            GasLayout layout =
                    GasLayout.of(Match.start(game, Setup.practice(game, difficulty, List.of(), seed, Player.HUMAN))
                            .view(Seat.FIRST)
                            .manifold());
            for (Valve valve : layout.valves()) {
                List<Vec> pipe = layout.pipe(valve);
                Vec end = pipe.get(pipe.size() - 1);
                assertThat(GasLayout.box(valve.to()).contains(end.x(), end.y())).isTrue();
                assertThat(layout.valveAt(layout.place(valve)))
                        .contains(layout.valves().indexOf(valve));
            }
            List<Valve> taps =
                    layout.valves().stream().filter(Valve.Tap.class::isInstance).toList();
            for (int index = 1; index < taps.size(); index++) {
                if (taps.get(index - 1).to() != taps.get(index).to()) {
                    double leftEnds = belowTheTap(layout, taps.get(index - 1))
                            .max(Double::compare)
                            .orElseThrow();
                    assertThat(belowTheTap(layout, taps.get(index))).allMatch(x -> x > leftEnds + CLEARANCE);
                }
            }
        }
    }

    private static Stream<Double> belowTheTap(GasLayout layout, Valve tap) {
        return layout.pipe(tap).stream()
                .filter(corner -> corner.y() > layout.place(tap).y())
                .map(Vec::x);
    }
}
