package dogwatch.sim.contract;

/** Something that has happened to the ship and lasts until the crew deals with it. */
public record Incident(String id, Message name, Type type, Severity severity, Status status) {
    /** Jamming and contamination make games harder while they are active. */
    public enum Type {
        POWER_SURGE,
        COOLANT_LEAK,
        BREACH,
        FIRE,
        CONTAMINATION,
        JAMMING,
        SOLAR_FLARE,
        COMPUTER_GLITCH,
        DISTRESS_CALL,
        RAIDER,
        OTHER
    }

    /** How bad it is, with the intensity of any modifier that it causes. */
    public enum Severity {
        MINOR(0.25),
        MODERATE(0.5),
        MAJOR(0.75),
        CRITICAL(1);

        private final double intensity;

        Severity(double intensity) {
            this.intensity = intensity;
        }

        public double intensity() {
            return intensity;
        }

        /** Returns the severity as a number from 1 to 4. */
        public int level() {
            return Keys.position(this) + 1;
        }

        /** Returns the severity that many steps worse, or milder if negative, clamped to the scale. */
        public Severity shifted(int steps) {
            return values()[Math.max(0, Math.min(Keys.position(CRITICAL), Keys.position(this) + steps))];
        }
    }

    /** The state of an incident. One that is still active when the watch ends has failed. */
    public enum Status {
        ACTIVE,
        CONTAINED,
        RESOLVED,
        FAILED
    }

    public Incident with(Status next) {
        return new Incident(id, name, type, severity, next);
    }

    public boolean open() {
        return status == Status.ACTIVE || status == Status.CONTAINED;
    }
}
