package dogwatch.sim.shared;

import dogwatch.sim.contract.Message;

/** A player's request that others join their match. */
public record Invitation(String matchId, String from, String game, Message title, int difficulty) {}
