package dogwatch.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Makes the runtime, the application image, the portable archive and the installers, in that order. */
public final class Packager {
    private static final double BYTES_PER_MEGABYTE = 1e6;

    private Packager() {}

    /** Takes the checkout, the build folder's name, the version and the installers that are wanted. */
    public static void main(String[] args) {
        Build build = new Build(Path.of(args[0]).toAbsolutePath().normalize(), args[1], args[2], Os.current());
        try {
            pack(build, Installer.chosen(args[3], build.os()));
        } catch (IOException e) {
            System.err.println("Packaging failed: " + e);
            System.exit(1);
        }
    }

    private static void pack(Build build, List<Installer> installers) throws IOException {
        for (Path made : List.of(build.runtime(), build.images(), build.dist(), build.work())) {
            Tools.delete(made);
        }
        Files.createDirectories(build.dist());
        Path payload = build.work().resolve("app");
        String notices = new Notices(build.source("licences")).of(Payload.gather(build, payload));
        linkRuntime(build);
        AppImage.make(build, payload, notices, arguments -> Tools.jdk("jpackage", arguments));
        archive(build);
        for (Installer installer : installers) {
            installer.make(build);
        }
        for (Path download : Tools.walk(build.dist())) {
            if (Files.isRegularFile(download)) {
                System.out.printf(Locale.ROOT, "%s, %.1f MB%n", download, Files.size(download) / BYTES_PER_MEGABYTE);
            }
        }
    }

    private static void linkRuntime(Build build) throws IOException {
        Path runtime = build.runtime();
        Tools.run(
                Path.of(System.getProperty("java.home"), "bin", "jlink").toString(),
                "@" + build.source("options.txt"),
                "--output",
                runtime.toString());
        // The base class-data archive, which JDK 17's jlink cannot make.
        Tools.run(runtime.resolve("bin/java").toString(), "-Xshare:dump", "-XX:+UseG1GC", "-Xlog:disable");
        for (Path file : Tools.walk(runtime)) {
            if (Files.isRegularFile(file) && !Files.isSymbolicLink(file)) {
                file.toFile().setWritable(true);
            }
        }
    }

    private static void archive(Build build) throws IOException {
        String folder = build.images().toString();
        String name = build.os().imageName;
        String tar = build.download("tar.gz").toString();
        switch (build.os()) {
            case LINUX -> Tools.run("tar", "-czf", tar, "--owner=0", "--group=0", "-C", folder, name);
            case MAC -> Tools.run("tar", "-czf", tar, "-C", folder, name);
            case WINDOWS ->
                Tools.jdk("jar", List.of("-cMf", build.download("zip").toString(), "-C", folder, name));
        }
    }
}
