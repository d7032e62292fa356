package dogwatch.packaging;

import dogwatch.app.format.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The licence notices of everything that is shipped, from {@code components.json} and from the jars themselves. */
final class Notices {
    private static final Pattern LEGAL_FILE =
            Pattern.compile("(?i)(.*/)?[^/]*(licen[sc]e|notice|copying|-OFL)[^/.]*(\\.txt|\\.md)?");
    private static final String OURS = "dogwatch-";
    private static final String RULE = "=".repeat(100);

    /**
     * One library, font or runtime.
     *
     * @param jars artifact names, which may end in a star; none for what is not a jar of its own
     * @param licences each names a text file beside the list
     */
    record Component(
            String name,
            List<String> jars,
            List<String> licences,
            String source,
            @Nullable String notice) {
        boolean covers(Path jar) {
            String artifact = nameOf(jar).replaceFirst("-\\d.*", "");
            return jars.stream()
                    .anyMatch(name ->
                            name.endsWith("*") ? artifact.startsWith(name.replace("*", "")) : artifact.equals(name));
        }
    }

    private final Path folder;
    private final List<Component> components;

    Notices(Path folder) throws IOException {
        this.folder = folder;
        components = Json.readList(Files.readString(folder.resolve("components.json")), Component.class);
    }

    /** Returns the text of the notices. It fails if a jar has no component, or a component's licence has no text. */
    String of(List<Path> jars) throws IOException {
        List<String> unknown = jars.stream()
                .filter(jar -> components.stream().noneMatch(component -> component.covers(jar)))
                .map(Notices::nameOf)
                .filter(name -> !name.startsWith(OURS))
                .toList();
        if (!unknown.isEmpty()) {
            throw new IOException(
                    "No licence notice covers " + unknown + ". Add one to " + folder.resolve("components.json") + ".");
        }
        StringBuilder text = new StringBuilder("""
            Dogwatch comes with the software and fonts below, each under its own licence.
            After the list come the licences in full, and then the notices that the jars carry.
            Native libraries that Dogwatch does not use have been left out of the jars of Jamepad and JavaFX Media.
            """);
        Set<String> licences = new TreeSet<>();
        for (Component component : components) {
            List<String> own =
                    jars.stream().filter(component::covers).map(Notices::nameOf).toList();
            if (component.jars().isEmpty() || !own.isEmpty()) {
                describe(component, own, text);
                licences.addAll(component.licences());
            }
        }
        for (String licence : licences) {
            text.append(section(licence, Files.readString(folder.resolve(licence + ".txt"))));
        }
        carriedBy(jars).forEach((words, places) -> text.append(section(String.join("\n", places), words)));
        return text.toString();
    }

    private static void describe(Component component, List<String> jars, StringBuilder text) {
        text.append('\n').append(component.name()).append('\n');
        if (component.notice() != null) {
            text.append("  ").append(component.notice()).append('\n');
        }
        component
                .licences()
                .forEach(name -> text.append("  Licence: ").append(name).append('\n'));
        text.append("  Source: ").append(component.source()).append('\n');
        jars.forEach(jar -> text.append("  File: ").append(jar).append('\n'));
    }

    /** Maps each distinct licence text found in the jars to every place that has it. */
    private static Map<String, List<String>> carriedBy(List<Path> jars) throws IOException {
        Map<String, List<String>> places = new LinkedHashMap<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (LEGAL_FILE.matcher(entry.getName()).matches()) {
                        String words = new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
                        places.computeIfAbsent(words.replace("\r", ""), first -> new ArrayList<>())
                                .add(nameOf(jar) + ": " + entry.getName());
                    }
                }
            }
        }
        return places;
    }

    private static String section(String title, String words) {
        return "\n" + RULE + "\n" + title + "\n" + RULE + "\n\n" + words.stripTrailing() + "\n";
    }

    private static String nameOf(Path jar) {
        return String.valueOf(jar.getFileName());
    }
}
