package dogwatch.app.plugins;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** One jar and its own class loader, which stays open for as long as its games are in use. */
final class PluginJar extends URLClassLoader {
    /** Increase this when something is added to the classes that docs/plugins.md lists. */
    static final int API_VERSION = 1;

    private static final String API_ATTRIBUTE = "Dogwatch-Plugin-Api";
    private static final String GAMES = "META-INF/services/dogwatch.sim.engine.Game";
    private static final String VIEWS = "META-INF/services/dogwatch.fx.board.GameView";
    private static final int LONGEST_LIST_BYTES = 64 * 1024;
    private static final byte[] ZIP_SIGNATURE = {'P', 'K'};

    private final List<String> gameClasses;
    private final List<String> viewClasses;

    private PluginJar(Path file, List<String> gameClasses, List<String> viewClasses) throws IOException {
        super(String.valueOf(file.getFileName()), new URL[] {file.toUri().toURL()}, PluginJar.class.getClassLoader());
        this.gameClasses = gameClasses;
        this.viewClasses = viewClasses;
    }

    /** Opens and checks a jar, without running any of its code. */
    static PluginJar open(Path file) {
        try {
            UnusablePluginException.unless(
                    Files.isRegularFile(file) && beginsLikeAJar(file), ErrorText.say("plugin_jar.not_jar"));
            try (JarFile jar = new JarFile(file.toFile())) {
                checkApi(jar.getManifest());
                List<String> games = listed(jar, GAMES);
                UnusablePluginException.unless(!games.isEmpty(), ErrorText.say("plugin_jar.there_no_game", GAMES));
                List<String> views = listed(jar, VIEWS);
                UnusablePluginException.unless(!views.isEmpty(), ErrorText.say("plugin_jar.there_no_view", VIEWS));
                return new PluginJar(file, games, views);
            }
        } catch (ZipException | EOFException | SecurityException e) {
            throw new UnusablePluginException(ErrorText.say("plugin_jar.cut_short_damaged"));
        } catch (IOException e) {
            throw new UnusablePluginException(ErrorText.say("plugin_jar.cannot_read", UserError.reason(e)));
        }
    }

    List<String> gameClasses() {
        return gameClasses;
    }

    List<String> viewClasses() {
        return viewClasses;
    }

    <T> T create(String className, Class<T> kind) {
        Class<?> type = UnusablePluginException.callChecked(
                ErrorText.say("plugin_jar.loading", className), () -> Class.forName(className, true, this));
        UnusablePluginException.unless(owns(type), ErrorText.say("plugin_jar.class_one_dogwatch", className));
        UnusablePluginException.unless(
                kind.isAssignableFrom(type), ErrorText.say("plugin_jar.not", className, kind.getSimpleName()));
        return kind.cast(UnusablePluginException.callChecked(ErrorText.say("plugin_jar.constructor"), () -> {
            try {
                return type.getConstructor().newInstance();
            } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
                throw new UnusablePluginException(ErrorText.say("plugin_jar.not_public", className));
            }
        }));
    }

    boolean owns(Class<?> type) {
        return equals(type.getClassLoader());
    }

    /** Looks in this jar first, so that its own texts and art are found whatever its packages are called. */
    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own == null ? super.getResource(name) : own;
    }

    private static boolean beginsLikeAJar(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(ZIP_SIGNATURE.length), ZIP_SIGNATURE);
        }
    }

    private static void checkApi(@Nullable Manifest manifest) {
        String stated = manifest == null ? null : manifest.getMainAttributes().getValue(API_ATTRIBUTE);
        int version = stated == null ? 1 : NumberUtils.toInt(stated.strip());
        UnusablePluginException.unless(version >= 1, ErrorText.say("plugin_jar.not_whole_number", API_ATTRIBUTE));
        UnusablePluginException.unless(
                version <= API_VERSION, ErrorText.say("plugin_jar.was_built_plug", version, API_VERSION));
    }

    /** Reads a service list. ServiceLoader would also list Dogwatch's own classes, and may stop at a broken entry. */
    private static List<String> listed(JarFile jar, String name) throws IOException {
        JarEntry entry = jar.getJarEntry(name);
        if (entry == null) {
            return List.of();
        }
        try (InputStream in = jar.getInputStream(entry)) {
            return new String(in.readNBytes(LONGEST_LIST_BYTES), StandardCharsets.UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .map(line -> StringUtils.substringBefore(line, '#').strip())
                    .filter(line -> !line.isEmpty())
                    .distinct()
                    .toList();
        }
    }
}
