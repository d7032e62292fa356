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
    /** Nothing is there. It is gone once it has been named. */
    ECHO(Signature.LOW, Signature.LOW, Signature.LOW);

    @SuppressWarnings("ImmutableEnumChecker") // a record of primitives
    private final Signature signature;

    ContactKind(double heat, double mass, double radio) {
        signature = new Signature(heat, mass, radio);
    }

    /** As the recognition chart has it. A scan reads something near this. */
    public Signature signature() {
        return signature;
    }

    public boolean threat() {
        return this == DEBRIS || this == FLARE || this == RAIDER;
    }
}
