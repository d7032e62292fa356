package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.Nodes;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A press that changes nothing has only a dull note to answer it, so it needs a sign of its own. */
class SoundTwinTest extends InstrumentTest {
    @ParameterizedTest
    @CsvSource({"ENGINEERING, engineering", "SENSORS, sensors"})
    void anInstrumentSaysThatNothingChanged(Station station, String id) {
        beginWatch("{name: 'Drill'}");
        work(KeyControl.of(station));
        Node instrument = node(id);
        Node sign = FxThread.call(() -> instrument.lookup("#no-change"));
        assertThat(FxThread.call(sign::isVisible)).isFalse();
        heard.take();
        work(station == Station.SENSORS ? KeyControl.UP : KeyControl.PICK_1);
        assertThat(heard.take()).hasSize(1);
        assertThat(FxThread.call(
                        () -> sign.isVisible() && sign.getLayoutBounds().getWidth() > 0))
                .isTrue();
        step(Ticks.of(1));
        assertThat(FxThread.call(sign::isVisible)).isFalse();
    }

    @Test
    void bargainSaysWhyADealWasNotSigned() {
        practise("bargain", 1, 1);
        step(Ticks.of(2));
        work(KeyControl.ACTION);
        Node board = node("board");
        assertThat(FxThread.call(() -> Nodes.visibleUnder(board)
                        .anyMatch(node ->
                                node instanceof Text text && text.getText().equals("Choose a deal first"))))
                .isTrue();
    }
}
