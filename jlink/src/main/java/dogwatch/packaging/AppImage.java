package dogwatch.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The self-contained application folder: launchers, jars, runtime, icon and notices. */
final class AppImage {
    private static final String NOTICES = "THIRD-PARTY-NOTICES.txt";
    private static final List<String> OPTION_FILES = List.of("common.options", "java.options");

    /**
     * Matches jpackage 17's record of an extra launcher. In later releases, console.properties disables its menu entry.
     */
    private static final Pattern ADDED_LAUNCHER = Pattern.compile("<add-launcher>[^<]*</add-launcher>");

    /** Runs jpackage. It builds only for the system that it runs on, so tests of the other systems use a fake. */
    @FunctionalInterface
    interface Jpackage {
        void run(List<String> arguments) throws IOException;
    }

    private AppImage() {}

    static void make(Build build, Path payload, String notices, Jpackage jpackage) throws IOException {
        // The notices go beside the jar, because jpackage's installers leave out files at the top of an image.
        Files.writeString(payload.resolve(NOTICES), notices);
        List<String> arguments = new ArrayList<>(identity(build));
        arguments.addAll(List.of("--type", "app-image", "--dest", build.images().toString()));
        arguments.addAll(List.of("--input", payload.toString(), "--main-jar", "dogwatch.jar"));
        arguments.addAll(List.of("--runtime-image", build.runtime().toString()));
        arguments.addAll(List.of("--icon", writeIcon(build).toString()));
        for (String file : OPTION_FILES) {
            for (String line : Files.readAllLines(build.appSource(file))) {
                if (!line.isBlank() && !line.startsWith("#")) {
                    arguments.addAll(List.of("--java-options", line));
                }
            }
        }
        if (build.os() == Os.WINDOWS) {
            arguments.addAll(List.of("--add-launcher", "dogwatch-cli=" + build.source("windows/console.properties")));
        } else if (build.os() == Os.MAC) {
            arguments.addAll(List.of("--resource-dir", build.source("macos").toString()));
        }
        jpackage.run(arguments);
        if (build.os() == Os.LINUX) {
            fitForLinux(build);
        } else if (build.os() == Os.WINDOWS) {
            unlistTerminalLauncher(build);
        }
    }

    /**
     * jpackage 17 gives a Start menu entry to every launcher that the image's record lists, and has no setting to leave
     * one out. A launcher that is not listed is still installed, like any other file.
     */
    private static void unlistTerminalLauncher(Build build) throws IOException {
        Path record = build.image().resolve("app/.jpackage.xml");
        Files.writeString(
                record, ADDED_LAUNCHER.matcher(Files.readString(record)).replaceAll(""));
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

    /** Replaces jpackage's launcher with Dogwatch's own script, and adds the other Linux files. */
    private static void fitForLinux(Build build) throws IOException {
        Path lib = build.image().resolve("lib");
        Files.deleteIfExists(lib.resolve("libapplauncher.so"));
        Files.delete(lib.resolve("app/dogwatch.cfg"));
        install(build.source("linux/dogwatch"), build.image().resolve("bin"), "rwxr-xr-x");
        install(build.source("linux/make-archive"), lib, "rwxr-xr-x");
        install(build.source("linux/dogwatch.desktop"), lib, "rw-r--r--");
        install(build.appSource("launcher.sh"), lib, "rw-r--r--");
        for (String file : OPTION_FILES) {
            install(build.appSource(file), lib, "rw-r--r--");
        }
        // Whatever the builder's umask, every user can run what root installs.
        Tools.run("chmod", "-R", "u+w,go-w,a+rX", build.image().toString());
    }

    private static void install(Path file, Path folder, String permissions) throws IOException {
        Path copy = Files.copy(file, folder.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString(permissions));
    }
}
