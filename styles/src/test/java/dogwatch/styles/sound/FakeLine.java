package dogwatch.styles.sound;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** A sound device that plays each block as soon as it is written, and that a test can hold still or break. */
final class FakeLine implements InvocationHandler {
    /** What a write does. Once a device has been unplugged, ALSA returns at once and DirectSound never returns. */
    enum Writes {
        PLAY,
        RETURN_SHORT,
        BLOCK
    }

    final CompletableFuture<Void> heard = new CompletableFuture<>();
    final CompletableFuture<Void> closed = new CompletableFuture<>();

    private Writes writes = Writes.PLAY;
    private long blocksAllowed = Long.MAX_VALUE;
    private long position;
    private boolean running;
    private boolean blocked;

    SourceDataLine asLine() {
        return (SourceDataLine)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, this);
    }

    synchronized void set(Writes next) {
        writes = next;
        notifyAll();
    }

    /** Plays this many more blocks, and then blocks the next write. */
    synchronized void allow(long blocks) {
        blocksAllowed = blocks;
        blocked = false;
        notifyAll();
    }

    /** Moves the reported position without playing anything. */
    synchronized void shiftPosition(long samples) {
        position += samples;
    }

    synchronized boolean running() {
        return running;
    }

    synchronized boolean blocked() {
        return blocked;
    }

    @Override
    public synchronized @Nullable Object invoke(Object proxy, Method method, Object[] args)
            throws InterruptedException {
        return switch (method.getName()) {
            case "isOpen" -> !closed.isDone();
            case "getLongFramePosition" -> position;
            case "write" -> write((byte[]) args[0]);
            case "start", "stop" -> {
                running = method.getName().equals("start");
                yield null;
            }
            case "close" -> {
                closed.complete(null);
                notifyAll();
                yield null;
            }
            default -> null;
        };
    }

    private int write(byte[] bytes) throws InterruptedException {
        while (!closed.isDone() && (writes == Writes.BLOCK || blocksAllowed == 0)) {
            blocked = true;
            wait();
        }
        if (closed.isDone() || !running || writes == Writes.RETURN_SHORT) {
            return 0;
        }
        if (!Arrays.equals(bytes, new byte[bytes.length])) {
            heard.complete(null);
        }
        blocksAllowed--;
        position += bytes.length / LineWriter.FORMAT.getFrameSize();
        return bytes.length;
    }
}
