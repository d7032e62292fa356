package dogwatch.sim.scenario;

import dogwatch.sim.contract.Message;

/** Whoever puts a decision to the crew. */
public record Speaker(Message name, Portrait portrait) {
    public static final Speaker CAPTAIN = new Speaker(Message.name("speaker", Portrait.VARGA), Portrait.VARGA);
}
