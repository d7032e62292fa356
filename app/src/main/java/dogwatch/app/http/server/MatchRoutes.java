package dogwatch.app.http.server;

import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.SharedMatches;
import dogwatch.app.http.wire.MatchCalls;
import java.util.List;

/** The route by which consoles take part in shared matches. What they are told comes with the ship's updates. */
record MatchRoutes(SharedMatches matches, ConnectedConsoles consoles) {
    List<Route> all() {
        return List.of(Route.post(MatchCalls.PATH, "Opens, joins, plays or leaves a shared match")
                .withAccess(Route.Access.CONSOLE)
                .does(Route.Form.NOTHING, this::obey));
    }

    private void obey(ApiRequest request) {
        Caller caller = request.caller();
        MatchCommand command = request.consoleBody(MatchCalls.Sent.class).command();
        consoles.heard(caller);
        matches.obey(caller.player(), command, (ship, task) -> CrewRights.requireTask(caller, ship, task))
                .join();
    }
}
