package dogwatch.ui;

import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.styles.widgets.TextSqueeze;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** On a small laptop, on a 21:9 screen and at the largest UI scale, every control and word is whole and within reach. */
@ParameterizedClass
@CsvSource({"1366, 768, 100", "2560, 1080, 100", "1366, 768, 200"})
class NothingCutOffTest extends EveryScreenTest {
    private final int width;
    private final int height;
    private final int scale;

    NothingCutOffTest(int width, int height, int scale) {
        this.width = width;
        this.height = height;
        this.scale = scale;
    }

    @BeforeEach
    void setSize() {
        FxThread.run(() -> {
            look.change(now -> now.withUiScale(scale));
            get(ScreenNavigator.class).showStart();
        });
        resize(width, height);
    }

    /** English must fit as it is. Narrowed letters are for longer languages. */
    @Override
    protected List<String> faults() {
        List<String> narrowed = FxThread.call(() -> showing()
                .filter(TextSqueeze::narrows)
                .map(node -> "narrowed " + ((Labeled) node).getText())
                .toList());
        return Stream.concat(cutOff().stream(), narrowed.stream()).toList();
    }
}
