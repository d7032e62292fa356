package dogwatch.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;

/** The folder that runs by itself: launchers, jars, runtime, icon and notices. */
final class AppImage {
    private static final String NOTICES = "THIRD-PARTY-NOTICES.txt";

    private AppImage() {}

    static void make(Build build, Path payload, String notices) throws IOException {
        // Beside the jar, as jpackage's installers leave out what is at the top of an image.
        Files.writeString(payload.resolve(NOTICES), notices);
        List<String> arguments = new ArrayList<>(identity(build));
        arguments.addAll(List.of("--type", "app-image", "--dest", build.images().toString()));
        arguments.addAll(List.of("--input", payload.toString(), "--main-jar", "dogwatch.jar"));
        arguments.addAll(List.of("--runtime-image", build.runtime().toString()));
        arguments.addAll(List.of("--icon", writeIcon(build).toString()));
        for (String line : Files.readAllLines(build.appSource("java.options"))) {
            if (!line.isBlank() && !line.startsWith("#")) {
                arguments.addAll(List.of("--java-options", line));
            }
        }
        if (build.os() == Os.WINDOWS) {
            arguments.addAll(List.of("--add-launcher", "dogwatch-cli=" + build.source("windows/console.properties")));
        }
        Tools.jdk("jpackage", arguments);
        if (build.os() == Os.LINUX) {
            fitForLinux(build);
        }
    }

    /** What jpackage must be told both for the image and for an installer. */
    static List<String> identity(Build build) {
        List<String> arguments = new ArrayList<>();
        arguments.addAll(List.of("--name", build.os().appName, "--vendor", "Dogwatch"));
        // Windows shows the description as the program's name.
        arguments.addAll(List.of("--description", "Dogwatch"));
        arguments.addAll(List.of("--app-version", build.os().packageVersion(build.version())));
        if (build.os() == Os.MAC) {
            arguments.addAll(List.of("--mac-package-identifier", "dogwatch.app", "--mac-app-category", "games"));
        }
        return arguments;
    }

    static Path icon(Build build) {
        return build.work()
                .resolve(
                        switch (build.os()) {
                            case LINUX -> "dogwatch.png";
                            case WINDOWS -> "dogwatch.ico";
                            case MAC -> "dogwatch.icns";
                        });
    }

    private static Path writeIcon(Build build) throws IOException {
        Icons icons = new Icons();
        return Files.write(
                icon(build),
                switch (build.os()) {
                    case LINUX -> icons.png(Icons.USUAL_SIDE);
                    case WINDOWS -> icons.ico();
                    case MAC -> icons.icns();
                });
    }

    /** Our script takes the place of jpackage's launcher. */
    private static void fitForLinux(Build build) throws IOException {
        Path lib = build.image().resolve("lib");
        Files.deleteIfExists(lib.resolve("libapplauncher.so"));
        Files.delete(lib.resolve("app/dogwatch.cfg"));
        install(build.source("linux/dogwatch"), build.image().resolve("bin"), "rwxr-xr-x");
        install(build.source("linux/make-archive"), lib, "rwxr-xr-x");
        install(build.source("linux/dogwatch.desktop"), lib, "rw-r--r--");
        install(build.appSource("launcher.sh"), lib, "rw-r--r--");
        install(build.appSource("java.options"), lib, "rw-r--r--");
        // Whatever the builder's umask, every user can run what root installs.
        Tools.run("chmod", "-R", "u+w,go-w,a+rX", build.image().toString());
    }

    private static void install(Path file, Path folder, String permissions) throws IOException {
        Path copy = Files.copy(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString(permissions));
    }
}
