package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.ui.window.FxThread;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.scenario.Scenario;
import dogwatch.viewmodels.phones.QrCode;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.image.Image;
import org.junit.jupiter.api.Test;

/** The QR code, read back from the pixels of a small window and from the terminal's text. */
class PhoneInvitationTest extends JoinedConsoleTest {
    private static String scan(int width, int[] pixels) {
        try {
            return new QRCodeReader()
                    .decode(new BinaryBitmap(
                            new HybridBinarizer(new RGBLuminanceSource(width, pixels.length / width, pixels))))
                    .getText();
        } catch (ReaderException none) {
            return "";
        }
    }

    private void awaitTheCodeOf(Hosted hosted) {
        String link = hosted.server.localAddress() + "/#" + hosted.server.code(Replies.Role.CREW);
        Await.until(link, () -> {
            step(1);
            Image screen = picture();
            return scan((int) screen.getWidth(), Pixels.of(screen)).equals(link);
        });
        assertThat(words("phones"))
                .contains(hosted.server.localAddress().getAuthority(), hosted.server.code(Replies.Role.CREW));
    }

    @Test
    void theLobbyAndTheViewscreenShowTheCrewsCodeAndFollowANewOne() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            comeAboard(hosted.server.localAddress().getAuthority(), hosted.server.code(Replies.Role.MASTER));
            awaitTheCodeOf(hosted);
            click("seat-viewscreen");
            hosted.server.renewCodes();
            awaitTheCodeOf(hosted);
        }
    }

    @Test
    void theTerminalsCodeCanBeScanned() {
        String link = "http://192.168.100.200:7470/#4K7Q-M9XD";
        List<String> lines = new QrCode(link)
                .forATerminal().stream()
                        .map(line -> line.replaceAll("\\e\\[[\\d;]+m", ""))
                        .toList();
        int cell = 4;
        int width = cell * lines.get(0).length();
        int[] pixels = IntStream.range(0, width * 2 * cell * lines.size())
                .map(index -> {
                    int row = index / width / cell;
                    char block = lines.get(row / 2).charAt(index % width / cell);
                    return block == '█' || block == (row % 2 == 0 ? '▀' : '▄') ? 0 : -1;
                })
                .toArray();

        assertThat(scan(width, pixels)).isEqualTo(link);
        assertThat(lines).as("the lines of a terminal").hasSizeLessThan(24);
    }

    @Test
    void theLongestBriefingBesideItLeavesEverySeatInView() {
        String briefing = String.join(
                "\\n\\n",
                Collections.nCopies(
                        2, "Bring the wounded liner home. ".repeat(13).strip()));
        Scenario wordy = ScenarioReader.read(
                        "{version: 3, name: 'Wordy', briefing: '" + briefing + "'}", "test", Registered.types())
                .scenario();
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            hosted.host.host(wordy, 1, CrewSkills.USUAL, true).join();
            comeAboard(hosted);
            awaitWords("lobby-briefing", "wounded liner");
            settle();
            assertThat(footOf("seat-master")).isCloseTo(footOf("lobby-code-go"), within(8.0));
        }
    }

    private double footOf(String id) {
        Node part = node(id);
        return FxThread.call(() -> part.localToScene(part.getLayoutBounds()).getMaxY());
    }
}
