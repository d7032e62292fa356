package dogwatch.app.page;

import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Header;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.PageAction;
import dogwatch.app.page.view.PageView;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.phones.PhoneSeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The screen on which a page's player takes a seat. */
record SeatsScreen(PageScene scene, ShipState ship) {
    private static final Texts TEXTS = PageTexts.LOBBY;

    static Press giveUp(String player) {
        return Press.of(
                "change-seat", TEXTS.get("seats.change"), Tone.STEEL, PageAction.of(new CrewCommand.HandBack(player)));
    }

    PageView view() {
        List<Press> seats = PhoneSeats.SEATS.stream().map(this::press).toList();
        boolean full = seats.stream().allMatch(seat -> seat.state() == Press.State.DISABLED);
        Card choice = Card.of("seats", TEXTS.get("lobby.seats"), Tone.CAUTION)
                .saying(new Line(full ? TEXTS.get("seats.full") : "", Tone.CAUTION, Symbol.WARNING))
                .offering(seats)
                .noting(Line.muted(TEXTS.get("hand.role")));
        List<Card> cards = new ArrayList<>(List.of(choice));
        if (ship.running()) {
            WatchParts.briefing(ship).ifPresent(cards::add);
        }
        cards.add(consoles());
        String name = Optional.ofNullable(scene.campaign())
                .map(open -> open.campaign().name())
                .orElse(ship.scenario().name());
        return PageView.of(
                "seats",
                new Header(name, scene.player(), Tone.CAUTION, Line.of(stage(), Tone.INFO), List.of()),
                List.of(Tab.of("seats", "", cards)));
    }

    private String stage() {
        String clock = Texts.clock(ShipTime.seconds(ship.now()));
        if (!ship.running()) {
            return TEXTS.get("seats.between_legs");
        } else if (ship.moderation().paused()) {
            return TEXTS.get(ship.now() == 0 ? "lobby.waiting" : "lobby.paused", clock);
        }
        return TEXTS.get("lobby.running", clock);
    }

    private Press press(CrewSeat seat) {
        HandId hand = seat.hand();
        Press free = Press.of(
                        "seat-" + seat.word(),
                        hand == null
                                ? TEXTS.name("station", Station.COMMAND)
                                : PageTexts.HAND.get("title", hand.crewName()),
                        hand == null ? Tone.of(Station.COMMAND) : Tone.EMBER,
                        PageAction.of(seat.takenBy(scene.player())))
                .withPicture(Picture.of(hand == null ? Portrait.VARGA : Portrait.valueOf(hand.name())));
        Optional<String> obstacle = seat.player(ship)
                .map(holder -> TEXTS.get("seats.held", holder))
                .or(() -> scene.phones()
                        .keptFor(seat)
                        .filter(name -> !name.equals(scene.player()))
                        .map(name -> TEXTS.get("lobby.kept", name)));
        return obstacle.map(why -> free.saying(Line.muted(why)).refusing(why))
                .orElseGet(() -> free.saying(
                        Line.of(TEXTS.get("lobby.hand.free"), Tone.GOOD),
                        Line.muted(hand == null ? TEXTS.name("station.role", Station.COMMAND) : "")));
    }

    private Card consoles() {
        return Card.of("consoles", TEXTS.get("seats.consoles"), Tone.MUTED)
                .saying(ship.posts().stream()
                        .filter(post -> !PhoneSeats.suits(CrewSeat.of(post.station())))
                        .map(post -> Line.of(
                                TEXTS.get(
                                        post.player() == null ? "seats.station.ai" : "seats.station",
                                        TEXTS.name("station", post.station()),
                                        post.holder()),
                                Tone.of(post.station())))
                        .toList())
                .noting(Line.muted(TEXTS.get("seats.consoles.why")));
    }
}
