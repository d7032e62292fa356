package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** A backup's file: a zip of the database, its checksum and the settings. The zip's own checksums show any damage. */
record BackupArchive(Path file) {
    static final String SETTINGS = "settings.json";

    private static final String DATABASE = "voyage.mv.db";
    private static final List<String> CONTENTS = List.of(DATABASE, DATABASE + ".check", SETTINGS);
    private static final int MOST_GIGABYTES = 4;
    private static final long MOST_BYTES = MOST_GIGABYTES * 1024L * TextFiles.MEGABYTE;

    private interface Destination {
        OutputStream open(String name) throws IOException;
    }

    /** Writes the archive under a temporary name, and renames it only after reading it back and checking it. */
    void writeFrom(Path dataFolder) {
        // The name is fixed, so that the next backup deletes whatever a killed process left behind.
        Path draft = file.resolveSibling("dogwatch-backup.part");
        try {
            try {
                Files.deleteIfExists(draft);
                OwnerOnly.restrict(Files.createFile(draft));
                zip(dataFolder, draft);
                new BackupArchive(draft).read(name -> OutputStream.nullOutputStream());
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new UserError(ErrorText.say("backup.cannot_write", file, UserError.reason(e)), e);
        }
    }

    private static void zip(Path dataFolder, Path target) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(target)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (String name : CONTENTS) {
                if (Files.isRegularFile(dataFolder.resolve(name))) {
                    zip.putNextEntry(new ZipEntry(name));
                    Files.copy(dataFolder.resolve(name), zip);
                }
            }
        }
        try (FileChannel written = FileChannel.open(target, StandardOpenOption.WRITE)) {
            written.force(true);
        }
    }

    boolean isWhole() {
        try {
            read(name -> OutputStream.nullOutputStream());
            return true;
        } catch (IOException | UserError e) {
            return false;
        }
    }

    void unpackInto(Path folder) {
        try {
            read(name -> Files.newOutputStream(folder.resolve(name)));
        } catch (ZipException | EOFException e) {
            throw new UserError(ErrorText.say("backup.not_whole", file), e);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("backup.cannot_unpack", file, UserError.reason(e)), e);
        }
    }

    private void read(Destination destination) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.getEntry(DATABASE) == null || zip.size() > CONTENTS.size()) {
                throw new ZipException("it does not hold the files of a backup");
            }
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!CONTENTS.contains(entry.getName())) {
                    throw new ZipException("it holds a file that no backup has");
                }
                if (entry.getSize() > MOST_BYTES) {
                    throw new UserError(ErrorText.say("backup.too_large", file, MOST_GIGABYTES));
                }
                try (OutputStream out = destination.open(entry.getName())) {
                    copyChecked(zip, entry, out);
                }
            }
        }
    }

    /** Copies an entry and verifies its checksum. {@link ZipFile} checks neither an entry's checksum nor its size. */
    private static void copyChecked(ZipFile zip, ZipEntry entry, OutputStream out) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            for (long left = entry.getSize(); left > 0; left -= TextFiles.MEGABYTE) {
                out.write(in.readNBytes((int) Math.min(left, TextFiles.MEGABYTE)));
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName() + " does not match its checksum");
            }
        }
    }
}
