package dogwatch.app.lights.sacn;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Decides when each universe is sent, as E1.31 asks of a source. It keeps no clock. */
public final class SacnSource {
    /** Calls must be this far apart, which keeps a universe under the 44 packets a second that DMX can carry. */
    public static final long TICK_MILLIS = 25;

    private static final int REPEATS = 3;
    private static final int TERMINATIONS = 3;

    /** The standard asks for 800 to 1,000 ms. This leaves room for a tick that comes late. */
    private static final long KEEP_ALIVE_MILLIS = 825;

    private static final int DISCOVERY_UNIVERSE = 64_214;
    private static final long DISCOVERY_MILLIS = 10_000;

    /** What has been sent on one universe. */
    private static final class UniverseState {
        byte[] levels = new byte[0];
        byte sequence;
        int sendsOwed;
        long sentAt;
    }

    private final SacnPackets packets;
    private final PacketLink link;
    private final boolean multicast;
    private final Map<Integer, UniverseState> universes = new TreeMap<>();
    private long discoveryDue = Long.MIN_VALUE;
    private int terminations;

    /** Only a source that multicasts lists its universes, because that list always goes to a multicast group. */
    public SacnSource(SacnPackets packets, PacketLink link, boolean multicast) {
        this.packets = packets;
        this.link = link;
        this.multicast = multicast;
    }

    /** Sends what is due, given each universe's present levels. The caller must not change them afterwards. */
    public void tick(long now, Map<Integer, byte[]> levels) {
        levels.forEach((universe, present) -> {
            UniverseState state = universes.computeIfAbsent(universe, first -> new UniverseState());
            if (!Arrays.equals(present, state.levels)) {
                state.levels = present;
                state.sendsOwed = 1 + REPEATS;
            }
            if ((state.sendsOwed > 0 || now - state.sentAt >= KEEP_ALIVE_MILLIS) && send(universe, state, false)) {
                state.sendsOwed = Math.max(0, state.sendsOwed - 1);
                state.sentAt = now;
            }
        });
        if (multicast && now >= discoveryDue && link.send(DISCOVERY_UNIVERSE, packets.discovery(universes.keySet()))) {
            discoveryDue = now + DISCOVERY_MILLIS;
        }
    }

    /** Takes the place of {@link #tick} at the end, until it returns true. */
    public boolean terminate() {
        universes.forEach((universe, state) -> send(universe, state, true));
        return ++terminations >= TERMINATIONS;
    }

    private boolean send(int universe, UniverseState state, boolean terminated) {
        boolean sent = link.send(universe, packets.data(universe, state.sequence, terminated, state.levels));
        if (sent) {
            // A byte wraps from 255 to 0, as the sequence must.
            state.sequence++;
        }
        return sent;
    }
}
