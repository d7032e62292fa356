package dogwatch.app.http.server;

import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.DeckHost;
import dogwatch.app.http.wire.DeckCalls;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.port.DeckView;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The deck's routes, for consoles. Each console acts only for its own two players. */
final class DeckRoutes {

    private final DeckHost deck;
    private final GameRegistry games;

    DeckRoutes(HostServices services) {
        deck = services.deck();
        games = services.games();
    }

    List<Route> all() {
        return List.of(
                Route.get(DeckCalls.ROOT, "The deck")
                        .gives(
                                DeckView.class,
                                request -> deckConnection(request).view().join()),
                Route.post(DeckCalls.ROOT + "/order", "Trades, eats, equips or loots")
                        .gives(DeckView.class, this::order),
                Route.post(DeckCalls.ROOT + "/begin", "Begins a game")
                        .gives(
                                DeckCalls.ActivityJournal.class,
                                request -> visiting(deckConnection(request)
                                        .begin(request.consoleBody(DeckConnection.ActivityRequest.class)))),
                Route.post(DeckCalls.ROOT + "/resume", "Takes a game up again")
                        .gives(
                                DeckCalls.ActivityJournal.class,
                                request -> visiting(deckConnection(request).resume(named(request)))),
                Route.post(DeckCalls.ROOT + "/journal", "Keeps the moves so far")
                        .does(Route.Form.NOTHING, this::journal),
                Route.post(DeckCalls.ROOT + "/settle", "Takes a finished game").gives(Receipt.class, this::settle),
                Route.post(DeckCalls.ROOT + "/give-up", "Closes a game with no result")
                        .does(
                                Route.Form.NOTHING,
                                request -> deckConnection(request)
                                        .giveUp(named(request))
                                        .join()));
    }

    private DeckConnection deckConnection(ApiRequest request) {
        return deck.of(request.caller().player());
    }

    private DeckView order(ApiRequest request) {
        DeckCalls.Ordered ordered = request.consoleBody(DeckCalls.Ordered.class);
        return deckConnection(request).order(ordered.second(), ordered.order()).join();
    }

    private void journal(ApiRequest request) {
        DeckCalls.ActivityJournal sent = request.consoleBody(DeckCalls.ActivityJournal.class);
        DeckConnection.PlayableActivity open = ApiRequest.reading(() -> sent.open(games));
        deckConnection(request).journal(open, open.soFar().recording()).join();
    }

    private Receipt settle(ApiRequest request) {
        DeckCalls.Finished sent = request.consoleBody(DeckCalls.Finished.class);
        return deckConnection(request).settle(sent.visit(), sent::recording).join();
    }

    private static DeckCalls.ActivityJournal visiting(CompletableFuture<DeckConnection.PlayableActivity> answer) {
        DeckConnection.PlayableActivity open = answer.join();
        return DeckCalls.ActivityJournal.of(open, open.soFar().recording());
    }

    private static int named(ApiRequest request) {
        return request.body(DeckCalls.ActivityId.class).visit();
    }
}
