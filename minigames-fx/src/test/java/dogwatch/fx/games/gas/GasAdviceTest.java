package dogwatch.fx.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.fx.games.gas.GasAdvice.Level;
import dogwatch.sim.contract.Message;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasLevels;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Tank;
import dogwatch.sim.games.gas.Valve;
import java.util.List;
import org.junit.jupiter.api.Test;

class GasAdviceTest {
    private static final int DIRECT = 0;
    private static final int RICH = 1;
    private static final int INERT = 2;
    private static final int SCRUBBER = 3;
    private static final Manifold MANIFOLD = new Manifold(
            List.of(
                    List.of(new GasAmount(1, 2, 0), new GasAmount(2, 1, 0)),
                    List.of(new GasAmount(2, 0, 1), new GasAmount(2, 1, 1)),
                    List.of(new GasAmount(0, 2, 0), new GasAmount(0, 3, 0))),
            List.of(
                    new Valve.Tap(0, Tank.CABIN),
                    new Valve.Tap(1, Tank.A),
                    new Valve.Tap(2, Tank.A),
                    new Valve.Outlet(Tank.A, Tank.CABIN)),
            7,
            10,
            1,
            new GasAmount(3, 4, 0));

    private static GasAdvice advice(GasView.Phase phase, int selected, int... opened) {
        GasLevels now = MANIFOLD.untouched();
        for (int valve : opened) {
            now = MANIFOLD.open(now, MANIFOLD.valves().get(valve));
        }
        GasView.Tally tally = new GasView.Tally(0, 1, 3, 3, opened.length, 4, 7, false);
        return GasAdvice.of(
                new GasView(MANIFOLD, now, selected, phase, 0, List.of(), 0, List.of(), true, tally, List.of()));
    }

    private static GasAdvice advice(int selected, int... opened) {
        return advice(GasView.Phase.READY, selected, opened);
    }

    @Test
    void warnsOfAFireOrABurstAndExplainsOneAfterwards() {
        Message tank = Message.of("gas_mix.tank.a");
        assertThat(advice(RICH)).isEqualTo(new GasAdvice(Message.of("advice.will_fire", tank, 2, 0), Level.DANGER));
        assertThat(advice(RICH, INERT, INERT).words()).isEqualTo(Message.of("advice.will_burst", tank, 8, 7));
        assertThat(advice(GasView.Phase.WRECKED, DIRECT, RICH).words())
                .isEqualTo(Message.of("advice.fire", tank, 2, 0));
    }

    @Test
    void countsDownWhatTheCabinNeeds() {
        assertThat(advice(DIRECT).words()).isEqualTo(Message.of("advice.will_leave", 2, 2));
        assertThat(advice(SCRUBBER, DIRECT, INERT, RICH).level()).isEqualTo(Level.GOOD);
        assertThat(advice(SCRUBBER, DIRECT, INERT, INERT).words().key()).isEqualTo("advice.will_overshoot");
    }

    @Test
    void saysWhenATryIsLostAndWhyAValveIsShut() {
        assertThat(advice(DIRECT, INERT, INERT, SCRUBBER).level()).isEqualTo(Level.LOST);
        assertThat(advice(SCRUBBER).words().key()).isEqualTo("advice.tank_empty");
        assertThat(advice(SCRUBBER, INERT, SCRUBBER, INERT).words().key()).isEqualTo("advice.scrubber_spent");
    }
}
