package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A zip that holds one scenario, with its pictures and sounds. Nothing is unpacked onto the disk. */
final class ZippedScenario implements ScenarioFolder.WithScenario {
    private static final int MOST_MEGABYTES = 25;
    private static final int MOST_ENTRIES = 500;

    /** The zip format's own encoding, for names that are not marked as UTF-8. */
    private static final Charset NAME_ENCODING = Charset.forName("IBM437");

    private final Path file;
    private final ZipFile zip;

    private ZippedScenario(Path file, ZipFile zip) {
        this.file = file;
        this.zip = zip;
    }

    static ZippedScenario open(Path file) {
        try {
            TextFiles.requireWithin(Files.size(file), file.toString(), MOST_MEGABYTES);
            return new ZippedScenario(file, new ZipFile(file.toFile(), NAME_ENCODING));
        } catch (ZipException e) {
            throw new UserError(ErrorText.say("zip.damaged", file, e.getMessage()), e);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("scenario.cannot_read", file, UserError.reason(e)), e);
        }
    }

    @Override
    public String scenarioName() {
        return ErrorText.say("zip.entry", file, pathOf(scenario()));
    }

    @Override
    public String scenarioText() {
        return TextFiles.text(read(scenario(), MOST_SCENARIO_MEGABYTES), scenarioName());
    }

    /** Finds a file from where the scenario lies, whatever its letter case, as on the machines that most zips come from. */
    @Override
    public byte[] bytes(String path, int mostMegabytes) {
        String scenario = pathOf(scenario());
        String wanted = scenario.substring(0, scenario.lastIndexOf('/') + 1) + path;
        return read(
                zip.stream()
                        .filter(entry -> pathOf(entry).equalsIgnoreCase(wanted))
                        .min(Comparator.comparing(entry -> !pathOf(entry).equals(wanted)))
                        .orElseThrow(() -> new UserError(ErrorText.say("media.not_in_zip", path))),
                mostMegabytes);
    }

    /** Returns the one JSON file, leaving out a saved schema and the hidden files that macOS adds. */
    private ZipEntry scenario() {
        if (zip.size() > MOST_ENTRIES) {
            throw new UserError(ErrorText.say("zip.too_many", file, MOST_ENTRIES));
        }
        List<? extends ZipEntry> found = zip.stream()
                .filter(entry -> {
                    String path = "/" + pathOf(entry).toLowerCase(Locale.ROOT);
                    return path.endsWith(".json") && !path.endsWith("schema.json") && !path.contains("/.");
                })
                .toList();
        if (found.size() != 1) {
            throw new UserError(ErrorText.say("zip.needs_one", file, found.size()));
        }
        return found.get(0);
    }

    /** Returns an entry's path. Some Windows tools write it with backslashes. */
    private static String pathOf(ZipEntry entry) {
        return entry.getName().replace('\\', '/');
    }

    /** Reads no more than the limit, whatever size the entry claims to have. */
    private byte[] read(ZipEntry entry, int mostMegabytes) {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] bytes = TextFiles.bytes(in, ErrorText.say("zip.entry", file, pathOf(entry)), mostMegabytes);
            // ZipFile does not compare checksums itself.
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new UserError(ErrorText.say("zip.damaged", file, pathOf(entry)));
            }
            return bytes;
        } catch (IOException e) {
            throw new UserError(ErrorText.say("zip.damaged", file, e.getMessage()), e);
        }
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
