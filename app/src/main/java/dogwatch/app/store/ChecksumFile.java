package dogwatch.app.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * The checksum file beside the database, needed because H2 does not checksum the contents of its pages.
 *
 * <p>For a closed database it has two lines: H2's header, and the checksum of the whole file. For an open one it has
 * three: when the file was made, how far it had been written, and the checksum from the end of the header up to there.
 */
record ChecksumFile(DatabaseFile database) {
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int MOST_BYTES = 2 * H2Header.BYTES;
    private static final int CLOSED_LINES = 2;
    private static final int OPEN_LINES = 3;

    /** What the checksum says about the database. */
    enum Verdict {
        INTACT,
        DAMAGED,
        /** There is no checksum for this file, as when it was copied here or another program has written to it. */
        UNKNOWN
    }

    void writeForClosedFile() throws IOException {
        H2Header header = H2Header.of(database.path()).orElseThrow(() -> new IOException("its header is damaged"));
        write(List.of(header.line(), checksum(0, Files.size(database.path()))));
    }

    void writeForOpenFile(long created, long length, long checksum) throws IOException {
        write(List.of(Long.toString(created), Long.toString(length), Long.toHexString(checksum)));
    }

    void remove() throws IOException {
        Files.deleteIfExists(database.checksumPath());
    }

    Verdict check(H2Header header) throws IOException {
        Path file = database.checksumPath();
        List<String> lines =
                Files.exists(file) && Files.size(file) <= MOST_BYTES ? Files.readAllLines(file, ISO_8859_1) : List.of();
        long size = Files.size(database.path());
        if (lines.size() == CLOSED_LINES && lines.get(0).equals(header.line())) {
            return verdict(lines.get(1).equals(checksum(0, size)));
        }
        if (lines.size() == OPEN_LINES
                && !header.closedCleanly()
                && lines.get(0).equals(Long.toString(header.created()))
                && lines.get(1).matches("\\d{1,18}")) {
            long length = Long.parseLong(lines.get(1));
            return verdict(length <= size && lines.get(2).equals(checksum(H2Header.BYTES, length)));
        }
        return Verdict.UNKNOWN;
    }

    private static Verdict verdict(boolean matches) {
        return matches ? Verdict.INTACT : Verdict.DAMAGED;
    }

    private String checksum(long from, long to) throws IOException {
        CRC32C checksum = new CRC32C();
        try (InputStream in = Files.newInputStream(database.path())) {
            in.skipNBytes(from);
            for (long at = from; at < to; at += BUFFER_BYTES) {
                checksum.update(in.readNBytes((int) Math.min(BUFFER_BYTES, to - at)));
            }
        }
        return Long.toHexString(checksum.getValue());
    }

    private void write(List<String> lines) throws IOException {
        Path file = database.checksumPath();
        Path draft = Files.write(file.resolveSibling(file.getFileName() + "-new"), lines, ISO_8859_1);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
