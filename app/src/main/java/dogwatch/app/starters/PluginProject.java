package dogwatch.app.starters;

import dogwatch.app.docs.PackedDocs;
import dogwatch.app.format.NewFiles;
import dogwatch.sim.engine.Game;
import java.net.URI;
import java.nio.file.Path;

/** The plug-in template, with a note of where this copy of Dogwatch keeps the jars that it is built against. */
record PluginProject() implements Starter.Content {

    /** The template's {@code Build.java} reads this file. */
    private static final String LIBRARIES_NOTE = "dogwatch-lib.txt";

    @Override
    public Path writeTo(Path folder) {
        NewFiles.requireEmptyFolder(folder);
        for (String path : PackedDocs.paths()) {
            if (path.startsWith(PackedDocs.PLUGIN_TEMPLATE)) {
                NewFiles.copy(
                        PackedDocs.find(path), folder.resolve(path.substring(PackedDocs.PLUGIN_TEMPLATE.length())));
            }
        }
        URI engineJar = URI.create(
                Game.class.getProtectionDomain().getCodeSource().getLocation().toString());
        NewFiles.write(folder.resolve(LIBRARIES_NOTE), Path.of(engineJar).getParent() + System.lineSeparator());
        return folder;
    }
}
