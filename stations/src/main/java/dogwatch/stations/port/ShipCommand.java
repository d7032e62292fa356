package dogwatch.stations.port;

/** What a panel can ask of the ship. */
public sealed interface ShipCommand {
    /** Sends a crew member to a task. */
    record DoByHand(String taskId) implements ShipCommand {}

    /** Takes the crew member off it again. */
    record CallBack(String taskId) implements ShipCommand {}

    /** Lets a quiet spell pass at once. */
    record SkipAhead() implements ShipCommand {}
}
