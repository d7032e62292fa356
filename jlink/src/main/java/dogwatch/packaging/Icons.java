package dogwatch.packaging;

import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import dogwatch.app.ui.window.WindowIcon;
import dogwatch.styles.files.Resources;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import javax.imageio.ImageIO;

/** The window's own icon in each system's format. Those of Windows and macOS are lists of PNG files. */
final class Icons {
    static final int USUAL_SIDE = 256;

    private record MacSize(String type, int side) {}

    private static final List<Integer> WINDOWS_SIDES = List.of(16, 24, 32, 48, 64, 256);
    private static final List<MacSize> MAC_SIZES = List.of(
            new MacSize("ic11", 32),
            new MacSize("ic12", 64),
            new MacSize("ic07", 128),
            new MacSize("ic08", 256),
            new MacSize("ic09", 512),
            new MacSize("ic10", 1024));
    private static final int ICO_HEADER_BYTES = 6;
    private static final int ICO_ENTRY_BYTES = 16;
    private static final short ICO_TYPE = 1;
    private static final short COLOUR_PLANES = 1;
    private static final short BITS_PER_PIXEL = 32;
    private static final int ICNS_HEADER_BYTES = 8;

    private final SVGDocument drawing =
            requireNonNull(new SVGLoader().load(Resources.find(WindowIcon.class, "art/icon.svg")));

    byte[] png(int side) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        drawing.render(null, graphics, new ViewBox(side, side));
        graphics.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    byte[] ico() throws IOException {
        ByteBuffer index = ByteBuffer.allocate(ICO_HEADER_BYTES + ICO_ENTRY_BYTES * WINDOWS_SIDES.size())
                .order(ByteOrder.LITTLE_ENDIAN);
        index.putShort((short) 0).putShort(ICO_TYPE).putShort((short) WINDOWS_SIDES.size());
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (int side : WINDOWS_SIDES) {
            byte[] picture = png(side);
            // A side of 256 is written as 0, and so is the lack of a palette.
            index.put((byte) side).put((byte) side).putShort((short) 0);
            index.putShort(COLOUR_PLANES).putShort(BITS_PER_PIXEL);
            index.putInt(picture.length).putInt(index.capacity() + pictures.size());
            pictures.write(picture);
        }
        return ByteBuffer.allocate(index.capacity() + pictures.size())
                .put(index.flip())
                .put(pictures.toByteArray())
                .array();
    }

    byte[] icns() throws IOException {
        ByteArrayOutputStream pictures = new ByteArrayOutputStream();
        for (MacSize size : MAC_SIZES) {
            pictures.write(chunk(size.type(), png(size.side())));
        }
        return chunk("icns", pictures.toByteArray());
    }

    private static byte[] chunk(String type, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeBytes(type);
        out.writeInt(ICNS_HEADER_BYTES + content.length);
        out.write(content);
        return bytes.toByteArray();
    }
}
