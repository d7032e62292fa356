package dogwatch.app.store;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One of Dogwatch's automatic backups. All its details are read from its file name.
 *
 * @param number puts the backups in order, even if the machine's clock has been set back
 */
public record Backup(Path file, int number, Instant made, Occasion occasion) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmm'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Pattern NAME = Pattern.compile("(\\d{4,9})-([\\d-]{10}T\\d{4}Z)(.*)\\.zip");

    /** Why a backup was made. */
    public enum Occasion {
        /** Made at the end of a run, or after a crash. Only these are ever deleted. */
        ROLLING(""),
        BEFORE_UPGRADE("-before-upgrade"),
        BEFORE_RESTORE("-before-restore");

        private final String suffix;

        Occasion(String suffix) {
            this.suffix = suffix;
        }
    }

    static Backup in(Path folder, int number, Instant made, Occasion occasion) {
        String name = String.format(Locale.ROOT, "%04d-%s%s.zip", number, TIME.format(made), occasion.suffix);
        return new Backup(folder.resolve(name), number, made, occasion);
    }

    /** Parses a backup's file name. Returns empty for any other file in the folder. */
    static Optional<Backup> named(Path file) {
        Matcher name = NAME.matcher(file.getFileName().toString());
        if (!name.matches()) {
            return Optional.empty();
        }
        try {
            Instant made = TIME.parse(name.group(2), Instant::from);
            return Stream.of(Occasion.values())
                    .filter(occasion -> occasion.suffix.equals(name.group(3)))
                    .findFirst()
                    .map(occasion -> new Backup(file, Integer.parseInt(name.group(1)), made, occasion));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
