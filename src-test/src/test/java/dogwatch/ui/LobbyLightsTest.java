package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.lights.StageLights;
import dogwatch.app.ui.window.FxThread;
import dogwatch.net.Await;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LobbyLightsTest extends ConsoleTest {
    private final List<ByteBuffer> packets = new ArrayList<>();
    private DatagramChannel receiver;

    @TempDir
    Path folder;

    @BeforeEach
    void listen() throws IOException {
        receiver = DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        receiver.configureBlocking(false);
    }

    @AfterEach
    void stopListening() throws IOException {
        get(StageLights.class).stop();
        receiver.close();
    }

    private List<ByteBuffer> received() {
        try {
            for (ByteBuffer next = ByteBuffer.allocate(700);
                    receiver.receive(next) != null;
                    next = ByteBuffer.allocate(700)) {
                packets.add(next);
            }
            return packets;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void awaitLevels(String hex) {
        packets.clear();
        Await.until(
                hex,
                () -> received().stream()
                        .anyMatch(packet -> packet.slice(126, 5)
                                .equals(ByteBuffer.wrap(HexFormat.of().parseHex(hex)))));
    }

    private void awaitWords(String id, String wanted) {
        Await.until(wanted, () -> {
            step(1);
            return present(id) && words(id).contains(wanted);
        });
    }

    private void pressByKeyboard(String id) {
        settle();
        Node control = node(id);
        for (int presses = 0; presses < 30 && !FxThread.call(control::isFocused); presses++) {
            tap(KeyControl.NEXT);
        }
        assertThat(FxThread.call(control::isFocused)).as(id).isTrue();
        tap(KeyControl.CONFIRM);
    }

    private Path write(int smokeChannel) throws IOException {
        return Files.writeString(
                folder.resolve("club.json"),
                "{address: '127.0.0.1', port: " + receiver.socket().getLocalPort()
                        + ", fixtures: [{id: 'lamp', type: 'rgb', channel: 1}, {id: 'desk', type: 'dimmer', channel: 5},\n"
                        + "{id: 'smoke', type: 'switch', channel: " + smokeChannel + ", when: {posture: 'green'}}]}");
    }

    private void hostAWatch() {
        click("open-host");
        click("host-single");
        click("begin-scenario");
        awaitWords("lobby-lights", "Lights: off");
    }

    @Test
    void aHostFixesAFileTestsItsLampsAndIsOfferedItAgainNextTime() throws IOException {
        hostAWatch();
        picked.willPick(write(3));
        pressByKeyboard("lobby-lights");
        awaitWords("lights-status", "Nothing is being sent");
        pressByKeyboard("lights-choose");
        awaitWords("lights-list", "line 2: 'smoke' and 'lamp' both use channel 3");
        assertThat(received()).isEmpty();

        write(4);
        pressByKeyboard("lights-load");
        awaitWords("lights-status", "club.json: 3 fixtures on universe 1");
        awaitLevels("00ff000066");
        pressByKeyboard("lights-test");
        awaitWords("lights-activity", "Testing lamp");
        awaitLevels("ff00000000");
        pressByKeyboard("lights-test-1-4");
        awaitLevels("000000ff00");
        ByteBuffer cid = packets.get(0).slice(22, 16);
        pressByKeyboard("lights-off");
        awaitWords("lights-status", "Nothing is being sent");
        assertThat(received()).filteredOn(packet -> packet.get(112) == 0x40).hasSize(3);

        packets.clear();
        restart();
        hostAWatch();
        FxThread.run(() -> look.change(now -> now.withUiScale(200)));
        click("lobby-lights");
        awaitWords("lights-activity", "use club.json again");
        assertThat(received()).isEmpty();
        click("lights-load");
        awaitWords("lights-status", "3 fixtures");
        awaitLevels("00ff000066");
        assertThat(packets.get(0).slice(22, 16)).isEqualTo(cid);
        settle();
        Node prompt = node("lights");
        Bounds bounds = FxThread.call(() -> prompt.localToScene(prompt.getLayoutBounds()));
        assertThat(new BoundingBox(0, 0, WIDTH, HEIGHT).contains(bounds))
                .as("%s", bounds)
                .isTrue();
        click("lights-close");
        awaitWords("lobby-lights", "Lights: on");
    }
}
