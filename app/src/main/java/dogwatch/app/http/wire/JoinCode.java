package dogwatch.app.http.wire;

import java.net.Inet4Address;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;

/**
 * A short code that both locates a ship and grants access to it. Its eight characters hold the last half of the host's
 * IPv4 address, its port among the sixteen usual ones, and a secret. Any other port adds four characters.
 */
public record JoinCode(int addressTail, int port, int secret) {
    public static final int USUAL_PORT = 7470;
    public static final int USUAL_PORTS = 16;
    public static final int SECRET_BITS = 20;

    /** Crockford's base 32, which has no I, L, O or U. */
    private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int DIGIT_BITS = 5;
    private static final int GROUP = 4;
    private static final int GROUP_BITS = GROUP * DIGIT_BITS;
    private static final int PORT_BITS = 4;
    private static final int HIGHEST_PORT = 65_535;

    public static JoinCode of(Inet4Address address, int port, int secret) {
        byte[] bytes = address.getAddress();
        return new JoinCode(
                Byte.toUnsignedInt(bytes[2]) << Byte.SIZE | Byte.toUnsignedInt(bytes[bytes.length - 1]), port, secret);
    }

    /** Parses a code. It ignores case, spaces and dashes, and reads O as 0, and I or L as 1. */
    public static Optional<JoinCode> parse(String typed) {
        String text = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Pd}]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (!text.matches("[" + DIGITS + "]{8}([" + DIGITS + "]{4})?")) {
            return Optional.empty();
        }
        int place = group(text, 0);
        int port = text.length() > 2 * GROUP ? group(text, 2) : USUAL_PORT + place % USUAL_PORTS;
        return port > HIGHEST_PORT
                ? Optional.empty()
                : Optional.of(new JoinCode(place >> PORT_BITS, port, group(text, 1)));
    }

    /** Returns the host's address, assuming that it is on the same network as the given address. */
    public byte[] addressBeside(Inet4Address own) {
        byte[] bytes = own.getAddress();
        bytes[2] = (byte) (addressTail >> Byte.SIZE);
        bytes[bytes.length - 1] = (byte) addressTail;
        return bytes;
    }

    public String text() {
        boolean usual = port >= USUAL_PORT && port < USUAL_PORT + USUAL_PORTS;
        return group(addressTail << PORT_BITS | (usual ? port - USUAL_PORT : 0)) + "-" + group(secret)
                + (usual ? "" : "-" + group(port));
    }

    private static String group(int bits) {
        StringBuilder text = new StringBuilder();
        for (int shift = GROUP_BITS - DIGIT_BITS; shift >= 0; shift -= DIGIT_BITS) {
            text.append(DIGITS.charAt((bits >> shift) % DIGITS.length()));
        }
        return text.toString();
    }

    private static int group(String text, int index) {
        return text.substring(index * GROUP, (index + 1) * GROUP)
                .chars()
                .map(DIGITS::indexOf)
                .reduce(0, (bits, digit) -> bits << DIGIT_BITS | digit);
    }
}
