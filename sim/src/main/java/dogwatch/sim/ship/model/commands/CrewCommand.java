package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.hands.HandId;
import org.jspecify.annotations.Nullable;

/** The commands that belong to no one panel: taking stations, choosing how tasks are done, deciding and asking. */
public sealed interface CrewCommand extends RuleCommand {
    /** Sends a crew member to a task. */
    @StoredAs("do_by_hand")
    record DoByHand(String taskId) implements CrewCommand {}

    /** Takes a crew member off a task. The work done so far is lost. */
    @StoredAs("call_back")
    record CallBack(String taskId) implements CrewCommand {}

    /** Takes a station from the AI crew, and hands back the seat that the player had. */
    @StoredAs("take_station")
    record TakeStation(String player, Station station) implements CrewCommand {}

    /**
     * Takes a hand from the AI crew, and hands back the seat that the player had.
     *
     * @param hand null for the first that is free
     */
    @StoredAs("take_hand")
    record TakeHand(String player, @Nullable HandId hand) implements CrewCommand {}

    /** Leaves the player's seat to the AI crew, who keep its settings. */
    @StoredAs("hand_back")
    record HandBack(String player) implements CrewCommand {}

    /** Switches a task to one of its cures. */
    @StoredAs("choose_cure")
    record ChooseCure(String taskId, String cure) implements CrewCommand {}

    /**
     * Answers a call or a fork, or votes on it.
     *
     * @param player null to decide outright, as the AI captain and the game master do
     */
    @StoredAs("decide")
    record Decide(
            String decisionId, String option, @Nullable String player) implements CrewCommand {}

    /** Raises a repair of a damaged or offline system, to be played or done by hand. */
    @StoredAs("start_repair")
    record StartRepair(SystemId system, RepairKind repair) implements CrewCommand {}

    /** Sends a request to another station. It names a system, a room or a contact if the request is about one. */
    @StoredAs("ask")
    record Ask(
            Station from,
            Request request,
            @Nullable SystemId system,
            @Nullable Compartment room,
            @Nullable String contactId)
            implements CrewCommand {
        public static Ask of(Station from, Request request) {
            return new Ask(from, request, null, null, null);
        }

        public static Ask forPower(Station from, SystemId system) {
            return new Ask(from, Request.POWER, system, null, null);
        }

        public static Ask toClear(Station from, Compartment room) {
            return new Ask(from, Request.CLEAR_ROOM, null, room, null);
        }

        public static Ask about(Station from, Request request, String contactId) {
            return new Ask(from, request, null, null, contactId);
        }
    }
}
