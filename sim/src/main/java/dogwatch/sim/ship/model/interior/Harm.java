package dogwatch.sim.ship.model.interior;

/** What can hurt a person, worst first. */
public enum Harm {
    IMPACT(0),
    FIRE(1.6),
    THIN_AIR(1.5),
    NO_OXYGEN(1),
    HEAT(0.5),
    FUMES(0.5),
    CARBON_DIOXIDE(0.4);

    private final double perSecond;

    Harm(double perSecond) {
        this.perSecond = perSecond;
    }

    public double perSecond() {
        return perSecond;
    }
}
