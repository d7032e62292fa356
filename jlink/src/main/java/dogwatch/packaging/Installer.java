package dogwatch.packaging;

import dogwatch.sim.contract.Keys;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The kinds of installer, each of which jpackage makes from the image. */
enum Installer {
    DEB,
    RPM,
    MSI,
    DMG;

    /** Windows replaces an older release only if this is the same. It must never change. */
    private static final String UPGRADE_UUID = "1e527527-1cba-4c61-9864-1423a59d823e";

    private static final Pattern GLIBC_SYMBOL = Pattern.compile("GLIBC_2\\.(\\d+)");
    /** The minor glibc version that the native libraries inside the jars need. */
    private static final int JARS_GLIBC_MINOR = 29;

    /** Parses the installers to make: a list, {@code none}, or {@code auto} for all that this system has tools for. */
    static List<Installer> chosen(String wanted, Os os) throws IOException {
        List<Installer> chosen = new ArrayList<>();
        if (wanted.equals("auto")) {
            for (Installer installer : os.installers) {
                if (installer.tools().stream().allMatch(Tools::onPath)) {
                    chosen.add(installer);
                } else {
                    System.out.println("No ." + Keys.of(installer) + " is made: it needs " + installer.tools() + ".");
                }
            }
        } else if (!wanted.equals("none")) {
            for (String name : wanted.split(",", -1)) {
                chosen.add(Keys.parse(Installer.class, name)
                        .filter(os.installers::contains)
                        .orElseThrow(() -> new IOException("'" + name + "' is no installer for " + os.label + ".")));
            }
        }
        return chosen;
    }

    /** Returns the programs needed on the path. For MSI and DMG, jpackage finds its tools or says what is missing. */
    private List<String> tools() {
        return switch (this) {
            case DEB -> List.of("dpkg-deb", "fakeroot");
            case RPM -> List.of("rpmbuild");
            case MSI, DMG -> List.of();
        };
    }

    void make(Build build) throws IOException {
        Path out = build.work().resolve(Keys.of(this));
        List<String> arguments = new ArrayList<>(AppImage.identity(build));
        arguments.addAll(List.of("--type", Keys.of(this), "--dest", out.toString()));
        arguments.addAll(List.of("--app-image", build.image().toString()));
        arguments.addAll(
                switch (this) {
                    case DEB, RPM ->
                        List.of("--resource-dir", linuxResources(build).toString());
                    case MSI ->
                        List.of(
                                "--win-upgrade-uuid",
                                UPGRADE_UUID,
                                "--win-menu",
                                "--win-menu-group",
                                "Dogwatch",
                                "--icon",
                                AppImage.icon(build).toString());
                    case DMG -> List.of("--icon", AppImage.icon(build).toString());
                });
        Tools.jdk("jpackage", arguments);
        Path made = Tools.walk(out).stream()
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IOException("jpackage left nothing in " + out + "."));
        Files.move(made, build.download(Keys.of(this)));
    }

    /**
     * Writes the Linux package templates. They list the dependencies, as jpackage's own list fits only the build host.
     */
    private static Path linuxResources(Build build) throws IOException {
        Path folder = Files.createDirectories(build.work().resolve("linux"));
        String glibc = leastGlibc(build.runtime());
        for (Path file : Tools.walk(build.source("linux/installer"))) {
            if (Files.isRegularFile(file)) {
                Files.writeString(
                        folder.resolve(file.getFileName()),
                        Files.readString(file).replace("LEAST_GLIBC", glibc));
            }
        }
        return folder;
    }

    /** Returns the oldest glibc that every library accepts. A distribution's JDK needs a newer one than a vendor's. */
    private static String leastGlibc(Path runtime) throws IOException {
        int minor = JARS_GLIBC_MINOR;
        for (Path file : Tools.walk(runtime)) {
            if (file.toString().endsWith(".so") || file.endsWith("bin/java")) {
                int asked = GLIBC_SYMBOL
                        .matcher(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .results()
                        .mapToInt(symbol -> Integer.parseInt(symbol.group(1)))
                        .max()
                        .orElse(0);
                minor = Math.max(minor, asked);
            }
        }
        return "2." + minor;
    }
}
