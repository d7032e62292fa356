package dogwatch.app.docs;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * The build's step that copies the docs into the product, where {@link PackedDocs} reads them. It runs on the JDK alone.
 */
public final class DocsPacker {

    /** The pictures as they are would take over 6 MB of the download. This width still fills a page at 1080p. */
    private static final int WIDEST_PICTURE = 1056;

    private DocsPacker() {}

    /** Takes the checkout's folder, and the folder of the compiled classes. */
    public static void main(String[] args) throws IOException {
        pack(Path.of(args[0]).normalize(), Path.of(args[1]).resolve(PackedDocs.FOLDER));
    }

    static void pack(Path checkout, Path folder) throws IOException {
        List<String> paths = pathsIn(checkout);
        for (String path : paths) {
            Path to = folder.resolve(PackedDocs.fileName(path));
            Files.createDirectories(to.getParent());
            if (PackedDocs.isPicture(path)) {
                shrink(checkout.resolve(path), to);
            } else {
                Files.write(to, Files.readAllBytes(checkout.resolve(path)));
            }
        }
        Files.write(folder.resolve(PackedDocs.INDEX), paths);
    }

    private static List<String> pathsIn(Path checkout) throws IOException {
        List<String> paths = new ArrayList<>(List.of("README.md", "CHANGELOG.md"));
        try (Stream<Path> files = Files.walk(checkout.resolve("docs"))) {
            files.filter(Files::isRegularFile)
                    .map(file -> checkout.relativize(file).toString().replace('\\', '/'))
                    // Hidden files are an editor's or the system's, and a target folder is a build of the template.
                    .filter(path -> !path.contains("/.") && !path.contains("/target/"))
                    .sorted()
                    .forEach(paths::add);
        }
        return paths;
    }

    private static void shrink(Path from, Path to) throws IOException {
        BufferedImage whole = ImageIO.read(from.toFile());
        if (whole == null) {
            throw new IOException(from + " is not a picture that Java can read.");
        }
        int width = Math.min(whole.getWidth(), WIDEST_PICTURE);
        int height = Math.max(1, whole.getHeight() * width / whole.getWidth());
        BufferedImage small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = small.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(whole, 0, 0, width, height, Color.WHITE, null);
        pen.dispose();
        ImageIO.write(small, "jpeg", to.toFile());
    }
}
