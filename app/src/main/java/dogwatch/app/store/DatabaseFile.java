package dogwatch.app.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;

/** An H2 database file, and the ways to connect to it. The name is the file's name without H2's suffix. */
record DatabaseFile(Path folder, String name) {
    static final String SUFFIX = ".mv.db";

    /** The cache is small, because nearly all that passes through it is a saved ship, which is never read again. */
    private static final int CACHE_KILOBYTES = 2048;

    /**
     * The connection options for writing. Without the first two, H2 loses recent commits when the process is killed: it
     * would write them late, and its recovery does not find those written into reused space. So the file only grows
     * while it is open, and is compacted on closing.
     */
    private static final String WRITING =
            ";WRITE_DELAY=0;REUSE_SPACE=FALSE;COMPRESS=TRUE;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0;CACHE_SIZE="
                    + CACHE_KILOBYTES;

    private static final String READING = ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE;TRACE_LEVEL_FILE=0";

    static {
        // This cache would keep large stored values on the heap long after they were written.
        System.setProperty("h2.objectCache", "false");
    }

    /** The database of a data folder. */
    static DatabaseFile in(Path folder) {
        return new DatabaseFile(folder, "voyage");
    }

    /**
     * Returns a cleared temporary file in which to build a replacement, so that a half-made one never has the real
     * name.
     */
    DatabaseFile draft() throws IOException {
        DatabaseFile draft = new DatabaseFile(folder, name + "-new");
        draft.delete();
        return draft;
    }

    Path path() {
        return folder.resolve(name + SUFFIX);
    }

    Path checksumPath() {
        return folder.resolve(name + SUFFIX + ".check");
    }

    boolean exists() {
        return Files.exists(path());
    }

    DataSource forWriting() {
        return source(WRITING);
    }

    DataSource forReading() {
        return source(READING);
    }

    /** Replaces the target, and takes the checksum along. A kill half-way never leaves a checksum beside the wrong file. */
    void moveTo(DatabaseFile target) throws IOException {
        Files.deleteIfExists(target.checksumPath());
        Files.move(path(), target.path(), StandardCopyOption.ATOMIC_MOVE);
        if (Files.exists(checksumPath())) {
            Files.move(checksumPath(), target.checksumPath(), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    /** Flushes the file to disk, so that it survives a power cut. */
    void sync() throws IOException {
        try (FileChannel written = FileChannel.open(path(), StandardOpenOption.WRITE)) {
            written.force(true);
        }
    }

    void delete() throws IOException {
        Files.deleteIfExists(checksumPath());
        Files.deleteIfExists(path());
    }

    private DataSource source(String options) {
        JdbcDataSource source = new JdbcDataSource();
        source.setURL("jdbc:h2:file:" + folder.resolve(name) + options);
        return source;
    }
}
