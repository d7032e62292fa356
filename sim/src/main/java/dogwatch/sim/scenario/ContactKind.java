package dogwatch.sim.scenario;

/** What a contact can turn out to be. */
public enum ContactKind {
    DEBRIS(Signature.LOW, Signature.HIGH, Signature.LOW),
    FLARE(Signature.HIGH, Signature.LOW, Signature.MIDDLE),
    RAIDER(Signature.HIGH, Signature.MIDDLE, Signature.LOW),
    FREIGHTER(Signature.MIDDLE, Signature.HIGH, Signature.HIGH),
    DERELICT(Signature.LOW, Signature.MIDDLE, Signature.MIDDLE),
    LIFEBOAT(Signature.MIDDLE, Signature.LOW, Signature.HIGH),
    BUOY(Signature.LOW, Signature.LOW, Signature.HIGH),
    /** A false contact, which disappears once it has been classified. */
    ECHO(Signature.LOW, Signature.LOW, Signature.LOW);

    @SuppressWarnings("ImmutableEnumChecker") // a record of primitives
    private final Signature signature;

    ContactKind(double heat, double mass, double radio) {
        signature = new Signature(heat, mass, radio);
    }

    /** Returns the signature on the recognition chart. A scan reads something near it. */
    public Signature signature() {
        return signature;
    }

    public boolean threat() {
        return this == DEBRIS || this == FLARE || this == RAIDER;
    }
}
