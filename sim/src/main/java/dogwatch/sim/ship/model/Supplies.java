package dogwatch.sim.ship.model;

import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.scenario.Script;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What the crew can spend.
 *
 * @param parts the ship's own repair parts
 * @param storeParts the repair parts that the deck's stores can give in this watch, including those already drawn
 * @param drawnParts how many of those have been drawn
 * @param morale from 0 to 100
 * @param pay what the voyage will earn
 */
@RecordBuilder
public record Supplies(
        @SkippedByUndo int parts,
        int storeParts,
        @SkippedByUndo int drawnParts,
        @SkippedByUndo double morale,
        @SkippedByUndo double pay)
        implements SuppliesBuilder.With {
    public static final double USUAL_MORALE = Script.USUAL_MORALE;
    public static final double USUAL_PAY = Script.USUAL_PAY;

    /** Below this morale, every game is played under some stress. */
    public static final double LOW_MORALE = 25;

    public static Supplies atTheStartOf(Script script) {
        return new Supplies(script.start().parts(), 0, 0, script.startingMorale(), script.startingPay());
    }

    public int allParts() {
        return parts + Math.max(0, storeParts - drawnParts);
    }

    /** Returns these supplies with that many parts in all. The ship's own are spent before those of the stores. */
    public Supplies withAllParts(int wanted) {
        int own = parts + wanted - allParts();
        return withParts(Math.max(0, own)).withDrawnParts(drawnParts + Math.max(0, -own));
    }
}
