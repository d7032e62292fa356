package dogwatch.sim.ship.model.sensors;

import dogwatch.sim.scenario.Signature;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What the operator knows about a contact.
 *
 * @param confidence from 0 to 1; it decays unless the contact is locked, and at 0 the contact is off the scope
 * @param reading what the last scan read
 */
@RecordBuilder
public record ContactKnowledge(
        Stage stage, double confidence, @Nullable Signature reading, boolean locked)
        implements ContactKnowledgeBuilder.With {
    public static final ContactKnowledge NONE = new ContactKnowledge(Stage.UNSEEN, 0, null, false);

    /** A lock needs this much confidence. */
    public static final double FIRM = 0.5;

    /** How far the work on a contact has come. */
    public enum Stage {
        UNSEEN,
        /** The sweep has found it. */
        BLIP,
        /** It has been scanned, and waits to be classified. */
        SCANNED,
        IDENTIFIED
    }
}
