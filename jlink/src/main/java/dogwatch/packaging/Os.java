package dogwatch.packaging;

import java.util.List;
import java.util.Locale;

/** The systems that Dogwatch is packaged for. jpackage builds only for the one that it runs on. */
enum Os {
    LINUX("linux", "dogwatch", "dogwatch", ".so", List.of(Installer.DEB, Installer.RPM)),
    WINDOWS("windows", "Dogwatch", "Dogwatch", ".dll", List.of(Installer.MSI)),
    MAC("macos", "Dogwatch", "Dogwatch.app", ".dylib", List.of(Installer.DMG));

    final String label;
    final String appName;
    final String imageName;
    final String nativeSuffix;

    @SuppressWarnings("ImmutableEnumChecker") // List.of
    final List<Installer> installers;

    Os(String label, String appName, String imageName, String nativeSuffix, List<Installer> installers) {
        this.label = label;
        this.appName = appName;
        this.imageName = imageName;
        this.nativeSuffix = nativeSuffix;
        this.installers = installers;
    }

    static Os current() {
        String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        if (name.startsWith("windows")) {
            return WINDOWS;
        }
        return name.startsWith("mac") ? MAC : LINUX;
    }

    /**
     * Returns the version in jpackage's form: numbers only. macOS allows no leading 0, so there the first is one
     * higher.
     */
    String packageVersion(String version) {
        String numbers = version.replaceFirst("-.*", "");
        if (this != MAC) {
            return numbers;
        }
        int dot = numbers.indexOf('.');
        return (Integer.parseInt(numbers.substring(0, dot)) + 1) + numbers.substring(dot);
    }
}
