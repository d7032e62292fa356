package dogwatch.app.store;

import java.io.IOException;
import java.sql.SQLException;
import java.util.zip.CRC32C;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.FileStore;
import org.jdbi.v3.core.Handle;

/**
 * Keeps the checksum of an open database up to date, so that there is one after a crash. H2 only appends to the file, so
 * each commit adds just its own bytes to the checksum.
 *
 * <p>The bytes are read through H2's own channel. A second one could not read past H2's lock on Windows, and closing it
 * would drop that lock on other systems.
 */
final class RunningChecksum {
    private static final int BUFFER_BYTES = 1 << 16;

    private final ChecksumFile file;
    private final CRC32C checksum = new CRC32C();
    private long covered = H2Header.BYTES;

    RunningChecksum(ChecksumFile file) {
        this.file = file;
    }

    /** Returns H2's file store behind a connection. */
    static FileStore<?> storeOf(Handle connection) throws SQLException {
        SessionLocal session = (SessionLocal)
                connection.getConnection().unwrap(JdbcConnection.class).getSession();
        return session.getDatabase().getStore().getMvStore().getFileStore();
    }

    /**
     * Extends the checksum after a commit has reached the disk, but only if the commit made the file longer. Otherwise
     * the file's end holds what a crash or a full disk left there, which H2 has yet to overwrite.
     */
    void extend(FileStore<?> store, long sizeBeforeCommit) throws IOException {
        long size = store.size();
        if (size <= sizeBeforeCommit) {
            return;
        }
        while (covered < size) {
            covered += addBlock(checksum, store, covered, size);
        }
        file.writeForOpenFile(
                DataUtils.readHexLong(store.getStoreHeader(), "created", 0), covered, checksum.getValue());
    }

    /** Reads the file again, to find damage that was done while it was open. */
    boolean stillMatches(FileStore<?> store) {
        CRC32C again = new CRC32C();
        long at = H2Header.BYTES;
        while (at < covered) {
            at += addBlock(again, store, at, covered);
        }
        return again.getValue() == checksum.getValue();
    }

    private static int addBlock(CRC32C checksum, FileStore<?> store, long from, long end) {
        int length = (int) Math.min(BUFFER_BYTES, end - from);
        checksum.update(store.readFully(null, from, length));
        return length;
    }
}
