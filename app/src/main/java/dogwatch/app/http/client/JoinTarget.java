package dogwatch.app.http.client;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.http.lan.Networks;
import dogwatch.app.http.wire.JoinCode;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a console looks for a ship, and the credentials that it presents there.
 *
 * @param addresses the addresses to try, in order
 * @param token present for a console that has joined before, which then needs no code
 */
public record JoinTarget(
        List<URI> addresses,
        @Nullable String code,
        @Nullable String token) {
    private static final int HIGHEST_PORT = 65_535;

    public JoinTarget(List<URI> addresses, @Nullable String code) {
        this(addresses, code, null);
    }

    public JoinTarget withCode(String next) {
        return new JoinTarget(addresses, next, token);
    }

    /** Parses a typed address and code, either of which may be blank. A code typed as the address serves as both. */
    public static JoinTarget of(String address, String code) {
        String where = address.strip();
        String given = code.isBlank() ? null : code.strip();
        // A host name can also have eight letters, so a code needs a separator, or capitals with a digit.
        Optional<JoinCode> finder =
                where.isEmpty() || where.matches("\\w{4}([\\s\\p{Pd}]+\\w{4}){1,2}|(?=.*\\d)[A-Z0-9]{8}")
                        ? JoinCode.parse(where.isEmpty() ? code : where)
                        : Optional.empty();
        if (finder.isPresent()) {
            List<URI> meant = Networks.meantBy(finder.get());
            if (meant.isEmpty()) {
                throw new UserError(ErrorText.say("destination.code_ship_on"));
            }
            return new JoinTarget(meant, given == null ? where : given);
        } else if (where.isEmpty()) {
            throw new UserError(
                    given == null
                            ? ErrorText.say("destination.type_ship_join")
                            : ErrorText.say("destination.join_code_eight"));
        }
        return new JoinTarget(List.of(url(where)), given);
    }

    private static URI url(String typed) {
        try {
            URI given = new URI(typed.contains("://") ? typed : "http://" + typed);
            if (given.getHost() != null
                    && given.getScheme().equalsIgnoreCase("http")
                    && given.getPort() <= HIGHEST_PORT) {
                return new URI(
                        "http",
                        null,
                        given.getHost(),
                        given.getPort() < 0 ? JoinCode.USUAL_PORT : given.getPort(),
                        null,
                        null,
                        null);
            }
        } catch (URISyntaxException e) {
            throw notAnAddress(typed);
        }
        throw notAnAddress(typed);
    }

    private static UserError notAnAddress(String typed) {
        return new UserError(ErrorText.say("destination.neither_join_code", typed, JoinCode.USUAL_PORT));
    }
}
