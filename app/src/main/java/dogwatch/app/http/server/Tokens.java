package dogwatch.app.http.server;

import dogwatch.app.format.Json;
import dogwatch.app.http.wire.JoinCode;
import dogwatch.app.http.wire.Replies;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs and checks tokens. Only the key is stored, so tokens stay valid across a restart. */
final class Tokens {
    private static final String ALGORITHM = "HmacSHA256";
    private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();

    private final SecretKeySpec key;

    Tokens(byte[] key) {
        this.key = new SecretKeySpec(key, ALGORITHM);
    }

    String shipId() {
        return ENCODER.encodeToString(sign("ship"));
    }

    /** The secret part of a role's join code. The two roles differ in its last bit, so they can never be the same. */
    int secret(Replies.Role role, int codesRevision) {
        String subject = "code " + role + (codesRevision == 0 ? "" : " " + codesRevision);
        int bits = ByteBuffer.wrap(sign(subject)).getInt() >>> (Integer.SIZE - JoinCode.SECRET_BITS + 1);
        return bits << 1 | (role == Replies.Role.MASTER ? 1 : 0);
    }

    String issue(Caller caller) {
        String claims = ENCODER.encodeToString(Json.write(caller).getBytes(StandardCharsets.UTF_8));
        return claims + "." + signature(claims);
    }

    Optional<Caller> check(String token) {
        String[] parts = token.split("\\.", -1);
        if (parts.length != 2
                || !MessageDigest.isEqual(
                        parts[1].getBytes(StandardCharsets.UTF_8),
                        signature(parts[0]).getBytes(StandardCharsets.UTF_8))) {
            return Optional.empty();
        }
        return Optional.of(
                Json.read(new String(Base64.getUrlDecoder().decode(parts[0]), StandardCharsets.UTF_8), Caller.class));
    }

    private String signature(String claims) {
        return ENCODER.encodeToString(sign("token " + claims));
    }

    private byte[] sign(String text) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return mac.doFinal(text.getBytes(StandardCharsets.UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has " + ALGORITHM, e);
        }
    }
}
