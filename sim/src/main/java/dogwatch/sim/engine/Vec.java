package dogwatch.sim.engine;

/** A point or an offset in the plane; y grows downwards. */
public record Vec(double x, double y) {
    public static final Vec ZERO = new Vec(0, 0);

    public Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y);
    }

    public Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor);
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distanceTo(Vec other) {
        return minus(other).length();
    }

    /** Returns this point moved towards the target by at most the given distance. */
    public Vec towards(Vec target, double reach) {
        double distance = distanceTo(target);
        return distance <= reach ? target : plus(target.minus(this).times(reach / distance));
    }

    public void digest(Digest out) {
        out.add(x).add(y);
    }
}
