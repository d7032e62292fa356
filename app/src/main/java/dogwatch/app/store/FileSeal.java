package dogwatch.app.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** A checksum left beside the database when it is closed, because H2 keeps none of what its pages hold. */
record FileSeal(Path database) {
    private static final int HEADER_BYTES = 4096;

    /** The first line of an H2 file, which names the commit that it ends with. */
    static String header(Path database) throws IOException {
        try (InputStream in = Files.newInputStream(database)) {
            return new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1)
                    .lines()
                    .findFirst()
                    .orElse("");
        }
    }

    void apply() throws IOException {
        Path draft =
                Files.write(beside(".check-new"), List.of(header(database), checksum()), StandardCharsets.ISO_8859_1);
        Files.move(draft, file(), StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }

    /** Before the database is written again. */
    void remove() throws IOException {
        Files.deleteIfExists(file());
    }

    /** What the seal says of the file. */
    enum State {
        INTACT,
        BROKEN,
        /** There is none, or one for another commit, as when a backup has been put back. */
        SILENT
    }

    State state() throws IOException {
        List<String> sealed =
                Files.exists(file()) ? Files.readAllLines(file(), StandardCharsets.ISO_8859_1) : List.of();
        if (sealed.size() != 2 || !sealed.get(0).equals(header(database))) {
            return State.SILENT;
        }
        return sealed.get(1).equals(checksum()) ? State.INTACT : State.BROKEN;
    }

    private String checksum() throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(database), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return Long.toHexString(in.getChecksum().getValue());
        }
    }

    private Path file() {
        return beside(".check");
    }

    private Path beside(String suffix) {
        return database.resolveSibling(database.getFileName() + suffix);
    }
}
