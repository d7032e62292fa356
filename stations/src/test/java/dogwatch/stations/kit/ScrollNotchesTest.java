package dogwatch.stations.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;

class ScrollNotchesTest {
    private final List<Integer> notches = new ArrayList<>();
    private final ScrollNotches wheel = new ScrollNotches(notches::add);

    private void scroll(double units) {
        wheel.handle(new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                units,
                0,
                units,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null));
    }

    @Test
    void smallMovesAddUpToOneNotch() {
        IntStream.range(0, 7).forEach(move -> scroll(5));
        assertThat(notches).isEmpty();

        scroll(5);
        scroll(-40);
        assertThat(notches).containsExactly(1, -1);
    }
}
