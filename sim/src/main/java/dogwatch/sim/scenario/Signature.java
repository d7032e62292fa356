package dogwatch.sim.scenario;

import dogwatch.sim.contract.Numbers;
import java.util.function.DoubleSupplier;

/** What a scan reads from a contact. Each figure is from 0 to 1. */
public record Signature(double heat, double mass, double radio) {
    public static final double LOW = 0.15;
    public static final double MIDDLE = 0.5;
    public static final double HIGH = 0.85;

    public double distanceTo(Signature other) {
        double byHeat = heat - other.heat;
        double byMass = mass - other.mass;
        double byRadio = radio - other.radio;
        return Math.sqrt(byHeat * byHeat + byMass * byMass + byRadio * byRadio);
    }

    /** Returns this signature with a fresh sample of the error added to each figure. */
    public Signature blurred(DoubleSupplier error) {
        return new Signature(
                Numbers.clamp(heat + error.getAsDouble(), 0, 1),
                Numbers.clamp(mass + error.getAsDouble(), 0, 1),
                Numbers.clamp(radio + error.getAsDouble(), 0, 1));
    }
}
