package dogwatch.app.http.server;

import dogwatch.sim.crew.Roster;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * How a ship is offered.
 *
 * @param port absent for the first free one of the usual ports; 0 for any
 * @param guarded whether every request needs a token, as it must on any address but loopback
 * @param verifiedOnly whether results with no recording are refused
 * @param newCodes whether even a resumed hosting gets new codes, as a new one always does
 */
public record HostOptions(
        InetAddress bind,
        @Nullable Integer port,
        boolean guarded,
        boolean verifiedOnly,
        boolean newCodes,
        Roster roster) {
    public HostOptions {
        guarded |= !bind.isLoopbackAddress();
    }

    /** On loopback, on any free port. */
    public static HostOptions local(Roster roster) {
        return new HostOptions(InetAddress.getLoopbackAddress(), 0, false, false, false, roster);
    }

    public HostOptions withPort(@Nullable Integer next) {
        return new HostOptions(bind, next, guarded, verifiedOnly, newCodes, roster);
    }

    public HostOptions withGuarded(boolean next) {
        return new HostOptions(bind, port, next, verifiedOnly, newCodes, roster);
    }

    public HostOptions withVerifiedOnly(boolean next) {
        return new HostOptions(bind, port, guarded, next, newCodes, roster);
    }

    public HostOptions withNewCodes(boolean next) {
        return new HostOptions(bind, port, guarded, verifiedOnly, next, roster);
    }
}
