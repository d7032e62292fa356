package dogwatch.app.lights;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.lights.Fixture;
import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.lights.sacn.PacketLink;
import dogwatch.app.lights.sacn.SacnPackets;
import dogwatch.app.lights.sacn.SacnSource;
import dogwatch.sim.port.ShipView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Turns a ship into packets, from the first to the last. Every level passes through the {@link FlashLimiter}.
 *
 * <p>It keeps no clock. One thread calls {@link #tick}, and any thread may call the rest.
 */
final class LightStream {
    private final LightsFile file;
    private final List<Integer> universes;
    private final LightShow show;
    private final FlashLimiter limiter;
    private final FlashLimiter.Target blackout;
    private final SacnSource source;
    private final AtomicReference<@Nullable List<Fixture>> testAskedFor = new AtomicReference<>();
    private LampTest test = new LampTest(List.of(), 0);
    private volatile Optional<LampTest.Step> testStep = Optional.empty();
    private volatile boolean stopping;
    private OptionalLong darkSince = OptionalLong.empty();

    LightStream(LightsFile file, UUID cid, PacketLink link, ShipView first) {
        int channels = file.fixtures().stream()
                .mapToInt(fixture -> fixture.type().channels())
                .sum();
        this.file = file;
        universes = file.universes();
        show = new LightShow(file, first);
        limiter = new FlashLimiter(channels);
        blackout = new FlashLimiter.Target(new int[channels], true);
        source =
                new SacnSource(new SacnPackets(cid, file.sourceName(), file.priority()), link, file.receiver() == null);
    }

    /** Tests the fixtures in turn, in place of any test that is under way. */
    void test(List<Fixture> fixtures) {
        testAskedFor.set(fixtures);
    }

    Optional<LampTest.Step> testStep() {
        return testStep;
    }

    /** Begins the end. Everything is put out first, because many receivers hold the last levels that they had. */
    void stop() {
        stopping = true;
    }

    /** Sends what is due at that many milliseconds from the start, and returns false once the stream has ended. */
    boolean tick(long now, ShipView ship) {
        if (darkSince.isPresent() && now - darkSince.getAsLong() >= FlashLimiter.BEAT_MILLIS) {
            return !source.terminate();
        }
        if (!stopping) {
            show.see(ship);
        }
        source.tick(now, byUniverse(limiter.levels(now, () -> target(now))));
        return true;
    }

    private FlashLimiter.Target target(long now) {
        if (stopping) {
            darkSince = OptionalLong.of(darkSince.orElse(now));
            return blackout;
        }
        List<Fixture> asked = testAskedFor.getAndSet(null);
        if (asked != null) {
            test = new LampTest(asked, now);
        }
        testStep = test.at(now);
        return show.target(now, testStep);
    }

    private Map<Integer, byte[]> byUniverse(int[] levels) {
        Map<Integer, byte[]> slots = new TreeMap<>();
        universes.forEach(universe -> slots.put(universe, new byte[LightsFile.CHANNELS]));
        int next = 0;
        for (Fixture fixture : file.fixtures()) {
            byte[] universe = requireNonNull(slots.get(fixture.universe()));
            for (int channel = fixture.channel(); channel <= fixture.lastChannel(); channel++) {
                universe[channel - 1] = (byte) levels[next++];
            }
        }
        return slots;
    }
}
