package dogwatch.sim.scenario;

import java.util.Base64;

/**
 * A picture or a sound that came with a scenario. It is kept in the scenario, so that a saved watch goes on when the
 * author's folder has moved.
 *
 * @param name its path as the scenario gives it
 * @param base64 its bytes
 */
public record MediaFile(String name, String base64) {
    public static MediaFile of(String name, byte[] bytes) {
        return new MediaFile(name, Base64.getEncoder().encodeToString(bytes));
    }

    public byte[] bytes() {
        return Base64.getDecoder().decode(base64);
    }
}
