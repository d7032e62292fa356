package dogwatch.app.starters;

import dogwatch.app.format.NewFiles;
import dogwatch.app.format.UserError;
import dogwatch.styles.files.Resources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** A starter that is one file, copied from a resource in this package. */
record StarterFile(String resource) implements Starter.Content {

    @Override
    public Path writeTo(Path wanted) {
        // Dogwatch's folders pass over a file without the ending, so it would not work as it stands.
        String ending = resource.substring(resource.lastIndexOf('.'));
        if (Files.isDirectory(wanted)) {
            throw new UserError(wanted.toAbsolutePath().normalize() + " is a folder. Name a file, such as "
                    + wanted.resolve(resource) + ".");
        }
        Path file = wanted.toString().toLowerCase(Locale.ROOT).endsWith(ending) ? wanted : Path.of(wanted + ending);
        NewFiles.copy(Resources.find(StarterFile.class, resource), file);
        return file;
    }
}
