package dogwatch.app.http.server;

import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The routes that issue tokens. */
final class JoinRoutes {
    private final AccessGate gate;
    private final CodesAndTokens codesAndTokens;
    private final PlayerRegister players;

    JoinRoutes(AccessGate gate, CodesAndTokens codesAndTokens, PlayerRegister players) {
        this.gate = gate;
        this.codesAndTokens = codesAndTokens;
        this.players = players;
    }

    List<Route> all() {
        return List.of(
                Route.post("/api/join", "Trades a join code for a token")
                        .withAccess(Route.Access.ANYONE)
                        .withTakes(Requests.Join.class)
                        .gives(Replies.Pass.class, this::join),
                Route.post("/api/console/rejoin", "Trades a token for one with another name or role")
                        .withAccess(Route.Access.CONSOLE)
                        .withTakes(Requests.Join.class)
                        .gives(Replies.Pass.class, this::rejoin));
    }

    private Replies.Pass join(ApiRequest request) {
        Requests.Join body = request.body(Requests.Join.class);
        if (body.version() != null) {
            Router.checkVersion(body.version());
        }
        int revision = codesAndTokens.revision();
        Caller caller = new Caller(
                UUID.randomUUID().toString(),
                nameIn(body),
                gate.roleFor(body.code(), request.http().ip()),
                revision);
        players.admit(caller, body.version() != null);
        return pass(caller);
    }

    /**
     * Reissues a token without needing a code, as the codes may have changed. The id is kept, so a removal ends both.
     */
    private Replies.Pass rejoin(ApiRequest request) {
        int revision = codesAndTokens.revision();
        Requests.Join body = request.body(Requests.Join.class);
        Caller before = request.caller();
        Replies.Role role = body.code() == null
                ? before.role()
                : gate.roleFor(body.code(), request.http().ip());
        Caller caller = new Caller(before.id(), nameIn(body), role, revision);
        players.readmit(before, caller);
        return pass(caller);
    }

    /** Issues a crew token, even for the game master's code or on a host that asks for none. */
    Replies.Pass admitAsCrew(@Nullable String code, String name, String address) {
        int revision = codesAndTokens.revision();
        gate.roleFor(code, address);
        Caller caller =
                new Caller(UUID.randomUUID().toString(), PlayerRegister.clean(name), Replies.Role.CREW, revision);
        players.admit(caller, false);
        return pass(caller);
    }

    private static @Nullable String nameIn(Requests.Join body) {
        String typed = body.name();
        return typed == null ? null : PlayerRegister.clean(typed);
    }

    private Replies.Pass pass(Caller caller) {
        return new Replies.Pass(codesAndTokens.issue(caller), caller.role(), caller.player(), codesAndTokens.shipId());
    }
}
