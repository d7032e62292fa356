package dogwatch.app.lights.sacn;

/** Carries packets to the lamps. */
@FunctionalInterface
public interface PacketLink {
    /** Sends a packet of that universe without waiting, and returns whether it left. */
    boolean send(int universe, byte[] packet);
}
