package dogwatch.styles.art;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * A disk cache of the few baked pictures that start-up has to wait for. A picture that is missing, damaged or cannot be
 * written is simply baked again.
 */
public final class PictureFiles implements PictureCache {
    static final int MOST_FILES = 12;

    private static final Logger LOG = Logger.getLogger(PictureFiles.class.getName());

    private final Path folder;
    private final List<Art> wanted;

    public PictureFiles(Path folder, List<Art> wanted) {
        this.folder = folder;
        this.wanted = List.copyOf(wanted);
    }

    /** Returns cached or newly baked pixels. The key includes the coloured SVG text, so no stale file is used. */
    @Override
    public Pixels pixels(Art art, String drawing, int columns, int rows, Supplier<Pixels> baker) {
        if (!wanted.contains(art)) {
            return baker.get();
        }
        byte[] text = drawing.getBytes(StandardCharsets.UTF_8);
        Path file = folder.resolve(art.name() + "-" + checksum(text, text.length) + "-" + columns + "x" + rows);
        return read(file, columns, rows).orElseGet(() -> write(file, baker.get()));
    }

    /** Reads a cached picture. A file holds the pixels, followed by their checksum. */
    private static Optional<Pixels> read(Path file, int columns, int rows) {
        int length = columns * rows * Integer.BYTES;
        try {
            if (!Files.isRegularFile(file) || Files.size(file) != length + Long.BYTES) {
                return Optional.empty();
            }
            ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.nativeOrder());
            if (bytes.getLong(length) != checksum(bytes.array(), length)) {
                return Optional.empty();
            }
            int[] argb = new int[columns * rows];
            bytes.asIntBuffer().get(argb);
            return Optional.of(new Pixels(columns, rows, argb));
        } catch (IOException e) {
            LOG.log(Level.INFO, "Could not read a cached picture", e);
            return Optional.empty();
        }
    }

    private Pixels write(Path file, Pixels pixels) {
        int length = pixels.argb().length * Integer.BYTES;
        ByteBuffer bytes = ByteBuffer.allocate(length + Long.BYTES).order(ByteOrder.nativeOrder());
        bytes.asIntBuffer().put(pixels.argb());
        bytes.putLong(length, checksum(bytes.array(), length));
        try {
            Files.createDirectories(folder);
            makeRoom();
            Path draft = Files.write(Files.createTempFile(folder, "draft", null), bytes.array());
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LOG.log(Level.INFO, "Could not cache a picture", e);
        }
        return pixels;
    }

    private void makeRoom() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            Comparator<Path> oldestFirst =
                    Comparator.comparingLong(file -> file.toFile().lastModified());
            for (Path old :
                    files.sorted(oldestFirst.reversed()).skip(MOST_FILES - 1).toList()) {
                Files.deleteIfExists(old);
            }
        }
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, 0, length);
        return sum.getValue();
    }
}
