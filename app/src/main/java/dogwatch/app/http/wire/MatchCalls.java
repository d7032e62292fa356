package dogwatch.app.http.wire;

import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;

/** The messages about shared matches that pass between consoles and their host. */
public final class MatchCalls {
    public static final String PATH = "/api/console/matches";

    /** The line that comes before a {@link MatchUpdate} in a console's stream. */
    public static final String EVENT = "event: match";

    private MatchCalls() {}

    /** The body of a request. */
    public record Sent(MatchCommand command) {}
}
