package dogwatch.app.http.client;

import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.List;

/** The state of a console's connection to its host. */
public sealed interface LinkState {
    /** Updates are arriving, and the ship last shown is current. */
    record Up(List<String> aboard, PhoneSeats phones) implements LinkState {}

    /** No updates are arriving. The console keeps retrying. */
    record Down() implements LinkState {}

    /** The host has refused this console. It keeps retrying, in case the host accepts it later. */
    record Refused(String why) implements LinkState {}

    /** The host has removed this player. The console has stopped trying. */
    record Removed() implements LinkState {}
}
