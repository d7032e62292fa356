package dogwatch.sim.ship.rules.hands;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.hands.Tool;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a hand could do. Jobs are worked out from the ship whenever they are needed.
 *
 * @param subject the id of the task or the incident, or the name of the crew member, that it is about
 * @param stakes what it gives, or what leaving it costs
 * @param own whether it was given to this hand in particular
 */
public record Job(
        String id,
        Kind kind,
        String subject,
        Compartment room,
        Message title,
        Message stakes,
        @Nullable Tool tool,
        @Nullable Long expiresAt,
        boolean own) {
    /** The kinds of job, most pressing first. */
    public enum Kind {
        RECOVER,
        RESCUE,
        CALL,
        FIRE,
        BREACH,
        TREAT,
        REPAIR,
        ROUND
    }
}
