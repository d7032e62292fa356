package dogwatch.app.http.server;

import dogwatch.sim.crew.CrewSkills;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/**
 * The options for hosting a ship.
 *
 * @param port null for the first free one of the usual ports, or 0 for any
 * @param guarded whether every request needs a token, as it must on any address but loopback
 * @param verifiedOnly whether results with no recording are refused
 * @param newCodes whether even a resumed watch gets new codes, as a new one always does
 */
@RecordBuilder
public record HostOptions(
        InetAddress bind,
        @Nullable Integer port,
        boolean guarded,
        boolean verifiedOnly,
        boolean newCodes,
        CrewSkills roster)
        implements HostOptionsBuilder.With {
    public HostOptions {
        guarded |= !bind.isLoopbackAddress();
    }

    /** Returns options for an unguarded host on loopback, on any free port. */
    public static HostOptions local(CrewSkills roster) {
        return new HostOptions(InetAddress.getLoopbackAddress(), 0, false, false, false, roster);
    }
}
