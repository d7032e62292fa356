package dogwatch.app.http.server;

import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.app.host.DeckDesk;
import dogwatch.app.host.DeckHost;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.DeckCalls;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.port.DeckView;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The deck, for consoles. Each acts only for its own two people. */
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
                        .gives(DeckView.class, call -> desk(call).look().join()),
                Route.post(DeckCalls.ROOT + "/order", "Trades, eats, equips or loots")
                        .gives(DeckView.class, this::order),
                Route.post(DeckCalls.ROOT + "/begin", "Begins a game")
                        .gives(
                                DeckCalls.Visiting.class,
                                call -> visiting(desk(call).begin(body(call, DeckDesk.Wish.class)))),
                Route.post(DeckCalls.ROOT + "/resume", "Takes a game up again")
                        .gives(
                                DeckCalls.Visiting.class,
                                call -> visiting(desk(call).resume(named(call)))),
                Route.post(DeckCalls.ROOT + "/journal", "Keeps the moves so far")
                        .does(Route.Form.NOTHING, this::journal),
                Route.post(DeckCalls.ROOT + "/settle", "Takes a finished game").gives(Receipt.class, this::settle),
                Route.post(DeckCalls.ROOT + "/give-up", "Closes a game with no result")
                        .does(
                                Route.Form.NOTHING,
                                call -> desk(call).giveUp(named(call)).join()));
    }

    private DeckDesk desk(Call call) {
        return deck.of(call.caller().player());
    }

    private DeckView order(Call call) {
        DeckCalls.Ordered ordered = body(call, DeckCalls.Ordered.class);
        return desk(call).order(ordered.second(), ordered.order()).join();
    }

    private void journal(Call call) {
        DeckCalls.Visiting sent = body(call, DeckCalls.Visiting.class);
        DeckDesk.OpenVisit open = Call.reading(() -> sent.open(games));
        desk(call).journal(open, open.soFar().recording()).join();
    }

    private Receipt settle(Call call) {
        DeckCalls.Finished sent = body(call, DeckCalls.Finished.class);
        return desk(call).settle(sent.visit(), sent::recording).join();
    }

    private static DeckCalls.Visiting visiting(CompletableFuture<DeckDesk.OpenVisit> answer) {
        DeckDesk.OpenVisit open = answer.join();
        return DeckCalls.Visiting.of(open, open.soFar().recording());
    }

    private static int named(Call call) {
        return call.body(DeckCalls.Named.class).visit();
    }

    /** Only a console of this very version sends these, so they are read as stored data is. */
    private static <T> T body(Call call, Class<T> type) {
        String json = call.json().toString();
        try {
            return Json.read(json, type);
        } catch (UserError e) {
            throw ApiError.bad("The body is not what a console sends here.");
        }
    }
}
