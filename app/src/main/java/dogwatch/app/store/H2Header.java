package dogwatch.app.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.h2.mvstore.DataUtils;

/** The line of text that starts an H2 file. It is the only part that H2 rewrites while the file is open. */
record H2Header(String line) {
    private static final int BLOCK_BYTES = 4096;

    /** H2 writes the header twice, each in a block of its own. */
    static final int BYTES = 2 * BLOCK_BYTES;

    private static final int HEX = 16;
    private static final Pattern BLOCK = Pattern.compile("((.+),fletcher:([0-9a-f]{1,8}))\n\0*");

    /** Reads the header. Returns empty if either copy is missing or does not match its own checksum. */
    static Optional<H2Header> of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Optional<H2Header> first = parse(in.readNBytes(BLOCK_BYTES));
            return parse(in.readNBytes(BLOCK_BYTES)).flatMap(second -> first);
        }
    }

    private static Optional<H2Header> parse(byte[] block) {
        Matcher parts = BLOCK.matcher(new String(block, ISO_8859_1));
        boolean sound = block.length == BLOCK_BYTES
                && parts.matches()
                && DataUtils.getFletcher32(block, 0, parts.end(2)) == Integer.parseUnsignedInt(parts.group(3), HEX);
        return sound ? Optional.of(new H2Header(parts.group(1))) : Optional.empty();
    }

    /** Whether the last program to write to the file also closed it. */
    boolean closedCleanly() {
        return number("clean") != 0;
    }

    /** Returns the file's creation time, which identifies it. Compacting makes a new file. */
    long created() {
        return number("created");
    }

    /** The number of the newest commit that the header knows of. */
    long version() {
        return number("version");
    }

    private long number(String key) {
        return DataUtils.readHexLong(DataUtils.parseMap(line), key, 0);
    }
}
