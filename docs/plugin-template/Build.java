import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Builds this plug-in with a JDK alone, and no network: {@code java Build.java [LIB]}. LIB is the folder of Dogwatch's
 * jars. If it is left out, it is read from dogwatch-lib.txt, which {@code dogwatch new plugin} writes.
 */
public final class Build {

    private static final String JAR_NAME = "ice-run.jar";

    public static void main(String[] args) throws IOException {
        Path project = Path.of(System.getProperty("jdk.launcher.sourcefile", "Build.java"))
                .toAbsolutePath()
                .getParent();
        List<String> jars = filesIn(libraries(project, args), ".jar");
        if (jars.stream().noneMatch(jar -> jar.contains("dogwatch-sim"))) {
            fail("Dogwatch's jars are not there. Name its lib folder, in dogwatch-lib.txt or after Build.java.");
        }

        Path classes = project.resolve("target/jdk-classes");
        delete(classes);
        List<String> compile = new ArrayList<>(List.of("--release", "17", "-proc:none", "-encoding", "UTF-8"));
        compile.addAll(List.of("-cp", String.join(File.pathSeparator, jars), "-d", classes.toString()));
        compile.addAll(filesIn(project.resolve("src/main/java"), ".java"));
        run("javac", compile);

        Path manifest = Files.writeString(project.resolve("target/manifest.txt"), "Dogwatch-Plugin-Api: 1\n");
        Path jar = project.resolve("target").resolve(JAR_NAME);
        List<String> pack = new ArrayList<>(List.of("--create", "--file", jar.toString()));
        pack.addAll(List.of("--manifest", manifest.toString(), "-C", classes.toString(), "."));
        pack.addAll(List.of("-C", project.resolve("src/main/resources").toString(), "."));
        run("jar", pack);
        System.out.println("Built " + jar);
    }

    private static Path libraries(Path project, String[] args) throws IOException {
        Path note = project.resolve("dogwatch-lib.txt");
        if (args.length == 0 && !Files.exists(note)) {
            fail("Name the lib folder of your Dogwatch: java Build.java LIB");
        }
        // An editor may have put a byte-order mark before the path.
        Path folder = Path.of(
                args.length > 0
                        ? args[0]
                        : Files.readString(note).replace("\uFEFF", "").strip());
        System.out.println("Building against " + folder);
        return folder;
    }

    private static List<String> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder.toRealPath()) : Stream.empty()) {
            return files.map(Path::toString)
                    .filter(name -> name.endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    /** A class whose source has been removed must not stay in the jar. */
    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static void run(String name, List<String> arguments) {
        ToolProvider tool = ToolProvider.findFirst(name).orElse(null);
        if (tool == null) {
            fail("This Java has no " + name + ". Use a whole JDK, version 17 or later.");
        } else if (tool.run(System.out, System.err, arguments.toArray(String[]::new)) != 0) {
            fail("The build failed; see the lines above.");
        }
    }

    private static void fail(String why) {
        System.err.println(why);
        System.exit(1);
    }
}
