package dogwatch.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Builds plug-ins from source, so that none of their classes is on the tests' own class path. */
public final class Jars {
    static final Path TEMPLATE = Path.of("../docs/plugin-template/src/main");

    private Jars() {}

    /** The template, as its author would ship it. */
    public static Path template(Path jar) {
        Map<String, byte[]> files = filesUnder(TEMPLATE.resolve("resources"));
        Map<String, String> sources = new TreeMap<>();
        filesUnder(TEMPLATE.resolve("java"))
                .forEach((name, text) -> sources.put(name, new String(text, StandardCharsets.UTF_8)));
        files.putAll(compile(sources));
        return write(jar, files);
    }

    static Map<String, byte[]> compile(Map<String, String> sources) {
        try {
            Path folder = Files.createTempDirectory(Path.of("target"), "plugin");
            Path classes = folder.resolve("classes");
            List<String> arguments = new ArrayList<>(
                    List.of("-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes.toString()));
            for (Map.Entry<String, String> source : sources.entrySet()) {
                Path file = folder.resolve(source.getKey());
                Files.createDirectories(file.getParent());
                arguments.add(Files.writeString(file, source.getValue()).toString());
            }
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int exit = ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments.toArray(String[]::new));
            assertThat(exit).as(errors.toString(StandardCharsets.UTF_8)).isZero();
            return filesUnder(classes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path write(Path jar, Map<String, byte[]> files) {
        try {
            Files.createDirectories(jar.getParent());
            try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
                for (Map.Entry<String, byte[]> file : files.entrySet()) {
                    out.putNextEntry(new ZipEntry(file.getKey()));
                    out.write(file.getValue());
                }
            }
            return jar;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, byte[]> filesUnder(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            Map<String, byte[]> found = new TreeMap<>();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                found.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
