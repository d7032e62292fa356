package dogwatch.packaging;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The application's jars, laid out as in a checkout. JavaFX stays among them, where plug-ins are compiled against it. */
final class Payload {
    private static final Pattern NATIVE = Pattern.compile(".*\\.(so|dll|dylib)");

    private Payload() {}

    /**
     * Copies the jars and returns the libraries. It follows the main jar's class path, as its folder may hold stale
     * jars.
     */
    static List<Path> gather(Build build, Path folder) throws IOException {
        Files.createDirectories(folder.resolve("lib"));
        repack(build.appJar(), folder.resolve("dogwatch.jar"), name -> true);
        List<Path> libraries = new ArrayList<>();
        for (String entry : classPath(build.appJar())) {
            Path from = build.appJar().resolveSibling(entry);
            Path to = folder.resolve(entry);
            if (entry.startsWith("lib/jamepad-")) {
                repack(from, to, name -> name.endsWith(build.os().nativeSuffix));
            } else if (entry.startsWith("lib/javafx-media-")) {
                // FXGL refers to its classes, but its native libraries are not needed: all sound goes through Java
                // Sound.
                repack(from, to, name -> false);
            } else {
                repack(from, to, name -> true);
            }
            libraries.add(to);
        }
        return libraries;
    }

    private static List<String> classPath(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return List.of(file.getManifest()
                    .getMainAttributes()
                    .getValue(Attributes.Name.CLASS_PATH)
                    .split(" +", -1));
        }
    }

    /** Leaves the entries uncompressed: they load sooner, and an installer's own compression does far better with them. */
    private static void repack(Path from, Path to, Predicate<String> wantedNative) throws IOException {
        try (ZipFile in = new ZipFile(from.toFile());
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(to)))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (ZipEntry entry : Collections.list(in.entries())) {
                if (!NATIVE.matcher(entry.getName()).matches() || wantedNative.test(entry.getName())) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    in.getInputStream(entry).transferTo(out);
                }
            }
        }
    }
}
