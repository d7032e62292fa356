package dogwatch.sim.engine;

import java.util.HexFormat;

/** A 64-bit fingerprint of a sequence of values. It detects accidental differences, but not forgery. */
public final class Digest {
    private static final long START = 0x646F677761746368L;

    private long hash = START;

    public Digest add(long value) {
        hash = Rng.mix(hash + START) ^ value;
        return this;
    }

    public Digest add(double value) {
        return add(Double.doubleToLongBits(value));
    }

    public Digest add(boolean value) {
        return add(value ? 1L : 0L);
    }

    public Digest add(Enum<?> value) {
        return add(value.name());
    }

    public Digest add(String value) {
        add(value.length());
        for (int i = 0; i < value.length(); i++) {
            add(value.charAt(i));
        }
        return this;
    }

    public long value() {
        return Rng.mix(hash);
    }

    public String hex() {
        return HexFormat.of().toHexDigits(value());
    }
}
