package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

/** The focus tests with a real window manager, which takes the focus and minimises the window itself. */
@Tag("window")
class RealWindowFocusTest extends FocusTest {
    @BeforeAll
    static void needsARealWindow() {
        assertThat(Application.GetApplication().getClass().getName()).doesNotContainIgnoringCase("monocle");
    }
}
