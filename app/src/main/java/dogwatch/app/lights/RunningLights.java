package dogwatch.app.lights;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.lights.Fixture;
import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.host.DaemonThreads;
import dogwatch.app.host.ShipHost;
import dogwatch.app.lights.sacn.SacnSource;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.port.ShipView;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * A lights file that is being sent, on a thread of its own. The ship's thread only leaves its latest state in a
 * field, so nothing that happens to the network can slow it.
 */
public final class RunningLights {
    private static final long LONGEST_STOP_MILLIS = 2000;

    private final Path path;
    private final LightsFile file;
    private final Consumer<Optional<String>> faultListener;
    private final UdpLink link;
    private final LightStream stream;
    private final Runnable stopWatching;
    private final Thread thread;
    private volatile ShipView ship;
    private volatile Optional<String> fault = Optional.empty();
    private boolean failed;

    RunningLights(Path path, LightsFile file, UUID cid, ShipHost host, Consumer<Optional<String>> faultListener) {
        this.path = path;
        this.file = file;
        this.faultListener = faultListener;
        ship = host.view().join();
        link = new UdpLink(file, this::noteFault);
        stream = new LightStream(file, cid, link, ship);
        stopWatching = host.watch(latest -> ship = latest);
        thread = DaemonThreads.named("lights").newThread(this::send);
        thread.start();
    }

    public Path path() {
        return path;
    }

    public LightsFile file() {
        return file;
    }

    /** Says why packets cannot be sent at present, or is empty if they can. */
    public Optional<String> fault() {
        return fault;
    }

    /** Names the network card that multicast leaves by. It is empty if there is one receiver. */
    public Optional<String> cardInUse() {
        return link.cardInUse();
    }

    /** Tests every lamp in turn. Switches are left out, as nobody expects smoke from a lamp test. */
    public void testEachLamp() {
        stream.test(Lists.without(file.fixtures(), Fixture::isSwitch));
    }

    public void test(Fixture fixture) {
        stream.test(List.of(fixture));
    }

    public void endTest() {
        stream.test(List.of());
    }

    public Optional<LampTest.Step> testStep() {
        return stream.testStep();
    }

    /** Puts everything out and ends the stream, which takes about half a second. */
    void stop() {
        stream.stop();
        try {
            thread.join(LONGEST_STOP_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        stopWatching.run();
    }

    private void send() {
        long began = System.nanoTime();
        try (link) {
            while (tick(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began))) {
                // A delay, and not a fixed rate, so that packets never bunch up after a stall.
                Thread.sleep(SacnSource.TICK_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A bug must not leave a switch on, so the stream is still ended properly after one. */
    private boolean tick(long now) {
        try {
            return stream.tick(now, ship);
        } catch (RuntimeException e) {
            Logger.getLogger(RunningLights.class.getName()).log(Level.WARNING, "The lights failed", e);
            noteFault(Optional.of(ErrorText.say("lights.failed", e)));
            stream.stop();
            boolean first = !failed;
            failed = true;
            return first;
        }
    }

    private void noteFault(Optional<String> latest) {
        if (!failed && !latest.equals(fault)) {
            fault = latest;
            faultListener.accept(latest);
        }
    }
}
