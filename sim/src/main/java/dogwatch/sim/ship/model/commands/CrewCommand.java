package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;

/** The commands that assign players to stations and crew members to tasks. */
public sealed interface CrewCommand extends RuleCommand {
    /** Sends a crew member to a task. */
    @StoredAs("do_by_hand")
    record DoByHand(String taskId) implements CrewCommand {}

    /** Takes a crew member off a task. The work done so far is lost. */
    @StoredAs("call_back")
    record CallBack(String taskId) implements CrewCommand {}

    /** Takes a station from the AI crew, and hands back the one that the player had. */
    @StoredAs("take_station")
    record TakeStation(String player, Station station) implements CrewCommand {}

    /** Leaves the player's station to the AI crew, who keep its settings. */
    @StoredAs("hand_back")
    record HandBack(String player) implements CrewCommand {}
}
