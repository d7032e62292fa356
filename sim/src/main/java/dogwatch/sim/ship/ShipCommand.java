package dogwatch.sim.ship;

/** What a console can ask of the ship. Each family of commands is a sealed type beside the rules that it drives. */
public interface ShipCommand {}
