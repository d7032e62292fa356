package dogwatch.app.docs;

import dogwatch.styles.files.Resources;
import java.net.URL;
import java.util.List;

/** The docs as they were when the product was built. Each file goes by its path in a checkout. */
public final class PackedDocs {

    public static final String PLUGIN_TEMPLATE = "docs/plugin-template/";

    static final String FOLDER = "dogwatch/app/docs/packed";
    static final String INDEX = "index.txt";

    private PackedDocs() {}

    public static List<String> paths() {
        return Resources.read(PackedDocs.class, "/" + FOLDER + "/" + INDEX)
                .lines()
                .toList();
    }

    public static String text(String path) {
        return Resources.read(PackedDocs.class, "/" + FOLDER + "/" + path);
    }

    public static URL find(String path) {
        return Resources.find(PackedDocs.class, "/" + FOLDER + "/" + fileName(path));
    }

    /** Returns whether this is a picture of the manual. The template's files are its own, and are left as they are. */
    public static boolean isPicture(String path) {
        return path.matches("(?i).*\\.(png|jpe?g)") && !path.startsWith(PLUGIN_TEMPLATE);
    }

    /** Returns the path under which a file is packed. Every picture becomes a JPEG. */
    public static String fileName(String path) {
        return isPicture(path) ? path.replaceFirst("\\.\\w+$", ".jpg") : path;
    }
}
