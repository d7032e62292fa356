package dogwatch.sim.ship.model.interior;

import io.soabase.recordbuilder.core.RecordBuilder;

/** An amount of air, in kilopascals times cubic metres. Fumes ride along with it, and add no pressure. */
@RecordBuilder
public record Gas(double inert, double oxygen, double carbonDioxide, double fumes) implements GasBuilder.With {
    public static final double NORMAL_PRESSURE = 101;
    private static final double OXYGEN_SHARE = 0.21;

    public static Gas fresh(double amount) {
        return new Gas(amount * (1 - OXYGEN_SHARE), amount * OXYGEN_SHARE, 0, 0);
    }

    public double total() {
        return inert + oxygen + carbonDioxide;
    }

    public Gas plus(Gas more) {
        return new Gas(
                inert + more.inert, oxygen + more.oxygen, carbonDioxide + more.carbonDioxide, fumes + more.fumes);
    }

    public Gas minus(Gas less) {
        return plus(less.times(-1));
    }

    public Gas times(double share) {
        return new Gas(inert * share, oxygen * share, carbonDioxide * share, fumes * share);
    }

    /** Turns oxygen into as much carbon dioxide, as lungs and flames do. */
    public Gas burnt(double amount) {
        double taken = Math.min(oxygen, amount);
        return new Gas(inert, oxygen - taken, carbonDioxide + taken, fumes);
    }

    /** Turns that share of the carbon dioxide back into oxygen, and filters out that share of the fumes. */
    public Gas scrubbed(double share) {
        double freed = carbonDioxide * share;
        return new Gas(inert, oxygen + freed, carbonDioxide - freed, fumes * (1 - share));
    }
}
