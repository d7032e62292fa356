package dogwatch.sim.games.coolant;

/** What a player can do in Coolant Balancing. */
public sealed interface CoolantAction {
    /** Sets both levers, each from 0 (shut) to 1 (open). A key that moves one repeats the other. */
    record SetValves(double primary, double secondary) implements CoolantAction {}
}
