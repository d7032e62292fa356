package dogwatch.app.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JamepadPortTest {
    /** It cannot tell whether a pad is plugged in, but it does prove that the library loads and takes our mappings file. */
    @Test
    void theRealLibraryOpensWithoutAComplaint() {
        PrintStream usual = System.err;
        ByteArrayOutputStream complaints = new ByteArrayOutputStream();
        System.setErr(new PrintStream(complaints, true, StandardCharsets.UTF_8));
        try {
            assertThat(new JamepadPort(Optional.empty()).poll())
                    .extracting(PadState::id)
                    .doesNotHaveDuplicates();
        } finally {
            System.setErr(usual);
        }
        assertThat(complaints.toString(StandardCharsets.UTF_8)).doesNotContain("mapping");
    }
}
