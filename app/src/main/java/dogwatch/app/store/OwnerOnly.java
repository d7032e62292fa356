package dogwatch.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Makes a file or folder private to its owner, because the database holds the key to the join codes. */
final class OwnerOnly {
    private static final Set<PosixFilePermission> OWNERS = PosixFilePermissions.fromString("rwx------");
    private static final int STICKY_BIT = 1 << 9;

    private OwnerOnly() {}

    /**
     * Removes other users' permissions. A shared folder, such as {@code /tmp}, is left as it is. So is everything on
     * Windows, where a user's own folders are already private.
     */
    static void restrict(Path path) {
        if (!path.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return;
        }
        try {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
            boolean sharedByAll = ((int) Files.getAttribute(path, "unix:mode") & STICKY_BIT) != 0;
            if (!sharedByAll && permissions.retainAll(OWNERS)) {
                Files.setPosixFilePermissions(path, permissions);
            }
        } catch (IOException e) {
            // A read-only disk cannot be changed, and a FAT memory stick has no permissions.
            Logger.getLogger(OwnerOnly.class.getName()).log(Level.WARNING, "Could not make " + path + " private", e);
        }
    }
}
