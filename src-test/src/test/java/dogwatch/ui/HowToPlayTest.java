package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class HowToPlayTest extends ConsoleTest {
    @Test
    void theDemonstrationsStepsStayBesideTheBoard() {
        brief("pressure_seal", 1, 1);
        String briefing = words("overlay");

        begin();

        List<String> steps =
                words("how-to-play").lines().filter(line -> line.endsWith(".")).toList();
        assertThat(steps).hasSize(3).allMatch(briefing::contains);
    }
}
