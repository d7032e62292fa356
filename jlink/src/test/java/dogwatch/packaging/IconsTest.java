package dogwatch.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class IconsTest {
    @BeforeAll
    static void needNoDisplay() {
        System.setProperty("java.awt.headless", "true");
    }

    private static int sideOf(byte[] file, int offset, int length) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file, offset, length)).getWidth();
    }

    @Test
    void eachEntryOfTheIcoPointsAtAPictureOfItsSize() throws IOException {
        byte[] file = new Icons().ico();
        ByteBuffer ico = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        List<Integer> sides = new ArrayList<>();
        for (int entry = 6; entry < 6 + 16 * ico.getShort(4); entry += 16) {
            int side = sideOf(file, ico.getInt(entry + 12), ico.getInt(entry + 8));
            assertThat(ico.get(entry)).isEqualTo((byte) side);
            sides.add(side);
        }

        assertThat(sides).containsExactly(16, 24, 32, 48, 64, 256);
    }

    @Test
    void theChunksOfTheIcnsFillIt() throws IOException {
        byte[] file = new Icons().icns();
        ByteBuffer icns = ByteBuffer.wrap(file);
        List<String> chunks = new ArrayList<>();
        for (int at = 8; at < file.length; at += icns.getInt(at + 4)) {
            chunks.add(new String(file, at, 4, StandardCharsets.US_ASCII) + " "
                    + sideOf(file, at + 8, icns.getInt(at + 4) - 8));
        }

        assertThat(icns.getInt(4)).isEqualTo(file.length);
        assertThat(chunks).containsExactly("ic11 32", "ic12 64", "ic07 128", "ic08 256", "ic09 512", "ic10 1024");
    }
}
