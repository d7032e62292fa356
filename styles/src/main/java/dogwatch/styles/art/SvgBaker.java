package dogwatch.styles.art;

import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import dogwatch.sim.contract.Keys;
import dogwatch.styles.Palette;
import dogwatch.styles.Tone;
import dogwatch.styles.files.Resources;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/** One SVG picture in the palette's colours, ready to be turned into pixels on any thread. */
final class SvgBaker {
    private static final Pattern VIEW_BOX = Pattern.compile("viewBox=\"\\S+ \\S+ (\\S+) (\\S+)\"");
    private static final Pattern COLOUR = Pattern.compile("var\\(--([a-z]+)\\)");

    private final Art art;
    private final String source;
    private final double width;
    private final double height;

    SvgBaker(Art art) {
        this.art = art;
        source = Resources.read(art.owner(), "art/" + art.name() + ".svg");
        // Checks the tone names here, so that a wrong one fails in the caller and not on the baking thread.
        COLOUR.matcher(source).results().forEach(use -> tone(use.group(1), art));
        Matcher box = VIEW_BOX.matcher(source);
        if (!box.find()) {
            throw new IllegalArgumentException(art.name() + ".svg has no viewBox");
        }
        width = art.zoom() * Double.parseDouble(box.group(1));
        height = art.zoom() * Double.parseDouble(box.group(2));
    }

    private static Tone tone(String name, Art art) {
        if (name.equals("tint")) {
            return art.tint();
        }
        return Keys.parse(Tone.class, name)
                .orElseThrow(() -> new IllegalArgumentException(art.name() + ".svg names no such tone: " + name));
    }

    double width() {
        return width;
    }

    double height() {
        return height;
    }

    Image bake(double scale, Palette palette, @Nullable PictureCache cache) {
        String coloured = COLOUR.matcher(source).replaceAll(use -> palette.hex(tone(use.group(1), art)));
        int columns = Math.max(1, (int) Math.round(width * scale));
        int rows = Math.max(1, (int) Math.round(height * scale));
        Supplier<Pixels> drawn = () -> draw(coloured, columns, rows);
        return (cache == null ? drawn.get() : cache.pixels(art, coloured, columns, rows, drawn)).image();
    }

    private Pixels draw(String coloured, int columns, int rows) {
        InputStream text = new ByteArrayInputStream(coloured.getBytes(StandardCharsets.UTF_8));
        SVGDocument document =
                requireNonNull(new SVGLoader().load(text, null, LoaderContext.createDefault()), "unreadable SVG");
        BufferedImage pixels = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = pixels.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(columns / width, rows / height);
        document.render(null, graphics, new ViewBox((float) width, (float) height));
        graphics.dispose();

        return new Pixels(columns, rows, ((DataBufferInt) pixels.getRaster().getDataBuffer()).getData());
    }
}
