package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogPanelTest extends InstrumentTest {
    @Test
    void steadyDamageFromOneCauseIsOneLine() {
        beginWatch("""
                {"version": 2, "name": "Leak", "incidents": [{"type": "fire", "room": "bridge", "worsens": false}]}""");
        work(KeyControl.of(Station.LIFE_SUPPORT));
        pass(25);

        List<ShipEvent.HealthChanged> losses = ship().log().stream()
                .map(ShipState.LogEntry::event)
                .filter(ShipEvent.HealthChanged.class::isInstance)
                .map(ShipEvent.HealthChanged.class::cast)
                .filter(change -> change.system() == SystemId.COMMS)
                .toList();
        assertThat(losses).hasSizeGreaterThan(1);
        assertThat(words("log"))
                .containsOnlyOnce("Comms ")
                .contains("Comms 100 \u2192 "
                        + Math.round(losses.get(losses.size() - 1).to()));
    }
}
