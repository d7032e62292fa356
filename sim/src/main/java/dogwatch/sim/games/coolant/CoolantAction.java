package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in Coolant Balancing. */
public sealed interface CoolantAction {
    /** Sets both levers, each from 0 (shut) to 1 (open). To move only one, resend the other's setting. */
    @StoredAs("set_valves")
    record SetValves(double primary, double secondary) implements CoolantAction {}
}
