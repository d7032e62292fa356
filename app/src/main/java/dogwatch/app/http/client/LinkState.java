package dogwatch.app.http.client;

import java.util.List;

/** How a console stands with its host. */
public sealed interface LinkState {
    /** Frames are coming, and the ship that was last shown is the present one. */
    record Up(List<String> aboard) implements LinkState {}

    /** Nothing is coming. The console keeps trying. */
    record Down() implements LinkState {}

    /** The host answers, and will not have this console. It keeps trying, as the host may change its mind. */
    record Refused(String why) implements LinkState {}

    /** The host has removed this player. The console has stopped trying. */
    record Removed() implements LinkState {}
}
