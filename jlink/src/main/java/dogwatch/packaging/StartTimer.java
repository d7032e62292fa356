package dogwatch.packaging;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Times one launch from outside, by the pixels of an Xvfb screen. {@code jlink/time-start} runs it. */
public final class StartTimer {
    private static final int GROUND = 0x070b14;
    private static final int NAME = 0xe8eefb;
    private static final int FIRST_BUTTON = 0xffb547;
    private static final int RGB = 0xffffff;

    /** The distance in pixels between samples, across and down, which keeps polling cheap. */
    private static final int STRIDE = 12;
    /** The number of matching samples needed, which is enough to rule out a star or the pointer. */
    private static final int ENOUGH_SAMPLES = 12;
    /** The name and the menu are in this part of the width, and the ship is not. */
    private static final double LEFT_SHARE = 0.3;

    private static final long POLL_NANOS = 5_000_000;
    private static final long PATIENCE_SECONDS = 30;

    private static final int XWD_WIDTH_AT = 16;
    private static final int XWD_HEIGHT_AT = 20;
    private static final int XWD_COLOURS_AT = 76;
    private static final int XWD_COLOUR_BYTES = 12;

    private final IntBuffer pixels;
    private final int width;
    private final int height;
    private long began;

    private StartTimer(Path screen) throws IOException {
        try (FileChannel file = FileChannel.open(screen)) {
            MappedByteBuffer xwd = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            width = xwd.getInt(XWD_WIDTH_AT);
            height = xwd.getInt(XWD_HEIGHT_AT);
            xwd.position(xwd.getInt(0) + XWD_COLOUR_BYTES * xwd.getInt(XWD_COLOURS_AT));
            pixels = xwd.slice().order(ByteOrder.nativeOrder()).asIntBuffer();
        }
    }

    /**
     * Takes Xvfb's screen file, the seconds to leave the menu open, and the command. Prints the milliseconds until the
     * window, the first frame and the menu.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        StartTimer timer = new StartTimer(Path.of(args[0]));
        ProcessBuilder command = new ProcessBuilder(List.of(args).subList(2, args.length))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT);
        timer.began = System.nanoTime();
        timer.millisUntil("an empty screen", () -> !timer.shows(GROUND));
        timer.began = System.nanoTime();
        Process launch = command.start();
        try {
            long window = timer.millisUntil("the window", () -> timer.shows(GROUND));
            long frame = timer.millisUntil("the first frame", () -> timer.shows(NAME));
            long menu = timer.millisUntil("the menu", () -> timer.shows(FIRST_BUTTON));
            System.out.println(window + " " + frame + " " + menu);
            TimeUnit.SECONDS.sleep(Long.parseLong(args[1]));
        } finally {
            launch.destroy();
            launch.waitFor();
        }
    }

    private long millisUntil(String what, BooleanSupplier seen) {
        while (!seen.getAsBoolean()) {
            if (System.nanoTime() - began > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }

    private boolean shows(int colour) {
        int found = 0;
        for (int y = 0; y < height; y += STRIDE) {
            for (int x = 0; x < LEFT_SHARE * width; x += STRIDE) {
                if ((pixels.get(y * width + x) & RGB) == colour) {
                    found++;
                }
            }
        }
        return found >= ENOUGH_SAMPLES;
    }
}
