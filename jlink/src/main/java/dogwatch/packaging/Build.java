package dogwatch.packaging;

import java.nio.file.Path;

/**
 * Where one run of the packager reads and writes.
 *
 * @param folder each module's build folder, such as {@code target}
 */
record Build(Path checkout, String folder, String version, Os os) {
    Path source(String name) {
        return checkout.resolve("jlink").resolve(name);
    }

    Path appSource(String name) {
        return checkout.resolve("app/src/main").resolve(name);
    }

    Path appJar() {
        return checkout.resolve("app").resolve(folder).resolve("dogwatch.jar");
    }

    Path runtime() {
        return source(folder).resolve("runtime");
    }

    Path images() {
        return source(folder).resolve("image");
    }

    Path image() {
        return images().resolve(os.imageName);
    }

    Path dist() {
        return source(folder).resolve("dist");
    }

    Path work() {
        return source(folder).resolve("work");
    }

    /** Returns the path of a download, such as dogwatch-0.1.0-linux-x64.deb. */
    Path download(String extension) {
        String processor = System.getProperty("os.arch").replaceFirst("amd64|x86_64", "x64");
        return dist().resolve(String.join("-", "dogwatch", version, os.label, processor) + "." + extension);
    }
}
