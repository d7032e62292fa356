package dogwatch.app.http.server;

import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ErrorText;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.JoinCode;
import dogwatch.app.http.wire.Replies;
import io.javalin.http.Context;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides who may speak to the host at all: from where, how often, and with what token. */
final class AccessGate {
    private static final int BURST = 200;
    private static final int PER_SECOND = 100;

    /** The wrong codes allowed from one address, and below, from all addresses. Each allowance refills in a minute. */
    private static final int GUESSES = 5;

    private static final int ALL_GUESSES = 30;
    private static final double MINUTE = 60;
    private static final String EVERYONE = "";
    private static final String BEARER = "bearer ";
    private static final Pattern LOOPBACK_HOST = Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");

    /** Matches no public DNS name, so that a web page cannot reach the ship by DNS rebinding. */
    private static final Pattern LAN_HOST = Pattern.compile(
            "(?i)(\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]|[a-z0-9_-]+(\\.local|\\.lan|\\.home\\.arpa)?\\.?)(:\\d+)?");

    private final HostOptions options;
    private final CodesAndTokens codesAndTokens;
    private final RateLimit requests;
    private final RateLimit guesses;
    private final RateLimit allGuesses;

    AccessGate(HostOptions options, CodesAndTokens codesAndTokens, LongSupplier millis) {
        this.options = options;
        this.codesAndTokens = codesAndTokens;
        requests = new RateLimit(BURST, PER_SECOND, millis);
        guesses = new RateLimit(GUESSES, GUESSES / MINUTE, millis);
        allGuesses = new RateLimit(ALL_GUESSES, ALL_GUESSES / MINUTE, millis);
    }

    /** Checks the rate limit and the Host and Origin headers. It runs for every request, whatever its path. */
    void screen(Context request) {
        String client =
                tokenOf(request).flatMap(codesAndTokens::owner).map(Caller::id).orElse(request.ip());
        if (!requests.take(client)) {
            throw ApiError.tooMany(
                    ErrorText.say("gate.too_many_requests", PER_SECOND, BURST), requests.secondsUntilNext(client));
        }
        String host = requireNonNullElse(request.header("Host"), "");
        if (!(options.bind().isLoopbackAddress() ? LOOPBACK_HOST : LAN_HOST)
                .matcher(host)
                .matches()) {
            throw new ApiError(ApiError.FORBIDDEN, ErrorText.say("gate.host_header_names"));
        }
        String origin = request.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new ApiError(ApiError.FORBIDDEN, ErrorText.say("gate.requests_from_foreign"));
        }
    }

    Caller identify(Context request) {
        Optional<String> token = tokenOf(request);
        if (token.isEmpty() && !options.guarded()) {
            return Caller.LOCAL;
        }
        Caller caller = codesAndTokens
                .owner(token.orElseThrow(
                        () -> new ApiError(ApiError.UNAUTHORIZED, ErrorText.say("gate.ship_needs_token"))))
                .orElseThrow(() -> new ApiError(ApiError.UNAUTHORIZED, ErrorText.say("gate.token_not_ship")));
        requireAdmitted(caller);
        return caller;
    }

    /** Like {@link #identify}, but a token is always needed, and gives only the crew's rights. */
    Caller identifyAsCrew(Context request) {
        Caller caller = identify(request);
        if (caller.id() == null) {
            throw new ApiError(ApiError.UNAUTHORIZED, ErrorText.say("gate.ship_needs_token"));
        }
        return new Caller(caller.id(), caller.name(), Replies.Role.CREW, caller.revision());
    }

    void requireAdmitted(Caller caller) {
        codesAndTokens.refusal(caller).ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** Returns the role that a join code grants. On an unguarded host, everyone is game master. */
    Replies.Role roleFor(@Nullable String code, String address) {
        if (!options.guarded()) {
            return Replies.Role.MASTER;
        } else if (code == null || code.isBlank()) {
            throw new ApiError(ApiError.UNAUTHORIZED, ErrorText.say("gate.ship_needs_join"));
        } else if (!guesses.take(address) || !allGuesses.take(EVERYONE)) {
            throw ApiError.tooMany(
                    ErrorText.say("gate.too_many_wrong"),
                    Math.max(guesses.secondsUntilNext(address), allGuesses.secondsUntilNext(EVERYONE)));
        }
        Replies.Role role = JoinCode.parse(code)
                .flatMap(given -> Stream.of(Replies.Role.values())
                        .filter(each -> codesAndTokens.secret(each) == given.secret())
                        .findFirst())
                .orElseThrow(() -> new ApiError(ApiError.UNAUTHORIZED, ErrorText.say("gate.not_ship_join")));
        guesses.giveBack(address);
        allGuesses.giveBack(EVERYONE);
        return role;
    }

    private static Optional<String> tokenOf(Context request) {
        return Optional.ofNullable(request.header("Authorization"))
                .map(header -> header.toLowerCase(Locale.ROOT).startsWith(BEARER)
                        ? header.substring(BEARER.length()).strip()
                        : header);
    }
}
