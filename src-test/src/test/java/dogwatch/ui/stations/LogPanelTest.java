package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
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

    @Test
    void olderLinesAreDrawnOnceTheyAreScrolledIntoView() {
        beginWatch("""
                {"version": 2, "name": "Blaze", "incidents": [
                  {"type": "fire", "room": "bridge"}, {"type": "fire", "room": "quarters"},
                  {"type": "fire", "room": "cargo_hold"}]}""");
        pass(60);
        List<Node> rows = List.copyOf(((Parent) node("log")).getChildrenUnmodifiable());
        Node newest = rows.get(0);
        Node oldest = rows.get(rows.size() - 1);
        assertThat(newest.getOpacity()).isOne();
        assertThat(oldest.getOpacity()).isZero();

        ScrollPane window = (ScrollPane) node("log-window");
        FxThread.run(() -> window.setVvalue(1));
        settle();
        assertThat(oldest.getOpacity()).isOne();
        assertThat(newest.getOpacity()).isZero();
    }
}
