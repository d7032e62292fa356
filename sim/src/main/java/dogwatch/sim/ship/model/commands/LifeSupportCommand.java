package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;

/** The controls of the life-support panel. */
public sealed interface LifeSupportCommand extends PanelCommand {
    @Override
    default Station station() {
        return Station.LIFE_SUPPORT;
    }

    /** Opens or shuts one door. */
    @StoredAs("set_door")
    record SetDoor(Door door, boolean open) implements LifeSupportCommand {}

    /** Opens or shuts every door of a compartment. */
    @StoredAs("set_doors")
    record SetDoors(Compartment room, boolean open) implements LifeSupportCommand {}

    /** Opens or closes a compartment's vent to space, whoever is in it. */
    @StoredAs("set_vent")
    record SetVent(Compartment room, boolean open) implements LifeSupportCommand {}

    /** Puts one of the two scrubber boosters on a compartment, or takes it off. */
    @StoredAs("set_scrubber")
    record SetScrubber(Compartment room, boolean on) implements LifeSupportCommand {}

    /** Spends a charge of foam on a fire. */
    @StoredAs("suppress")
    record Suppress(Compartment room) implements LifeSupportCommand {}

    /**
     * Sends a crew member to a room through open doors. They wait if there is no way, and their work by hand pauses.
     * A hand whom a player holds is only asked to go.
     */
    @StoredAs("move_crew")
    record MoveCrew(String name, Compartment room) implements LifeSupportCommand {}
}
