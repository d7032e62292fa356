package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Figure;
import dogwatch.app.page.view.Line;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.chores.Chore;
import dogwatch.sim.chores.ChoreKind;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.shared.SharedMatch;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.rules.course.ShipTurns;
import dogwatch.sim.talk.CrewAction;
import dogwatch.sim.talk.CrewGame;
import dogwatch.sim.talk.CrewView;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The fullest states of the page, drawn upright and sideways on a small phone. */
@Slow
class PanelsOnAPageTest extends BrowserTest {
    private Phone phone;

    @BeforeEach
    void openThePage() {
        host("");
        phone = phone();
        phone.open(hosted.server.localAddress().toString());
        phone.await("#name");
    }

    private void check(String state, JsonNode view, String tab) {
        pass(1);
        phone.show(view, tab);
        phone.check(state);
        phone.checkSideways(state);
    }

    @Test
    void everyChoreAndEverySeatOfACrewGameFitsAtTheHighestDifficulty() {
        for (ChoreKind kind : ChoreKind.values()) {
            check("chore-" + Keys.of(kind), viewOf(kind), "");
        }
        Registered.types().stream()
                .filter(Views.GAMES::has)
                .forEach(type -> checkSeats((CrewGame<?, ?>) Registered.game(type)));
    }

    private JsonNode viewOf(ChoreKind kind) {
        JsonNode hand = Views.of(
                "Ana",
                Views.viewOf(Views.seating(hosted.ship(), new CrewSeat.AsHand(HandId.OKAFOR))),
                null,
                MatchUpdate.NONE);
        ((ObjectNode) hand.at("/tabs/0")).putArray("dock");
        Chore chore = kind.deal(new Rng(1), Difficulty.MAX);
        Card card = Card.of("chore", Texts.shared().get(kind.title()), Tone.EMBER)
                .saying(Line.plain(Texts.shared().get(kind.instruction())))
                .withFigure(new Figure.Controls(null, chore.panel(chore.start())));
        ((ObjectNode) hand.at("/tabs/0"))
                .set("cards", Json.MAPPER.createArrayNode().add(Json.treeInWords(card, Texts.shared())));
        return hand;
    }

    private void awaitValuesSent(String wanted) {
        phone.until("the values " + wanted, () -> wanted.equals(phone.run("return sent.join()")));
        phone.run("sent.length = 0");
    }

    @Test
    void aDragScrollsNothingAndTheArrowKeysWorkADialAndAGrid() {
        phone.run(
                "window.sent = []; window.fetch = async (path, {body}) => { sent.push(JSON.parse(body).action.value); return new Response(); }");
        phone.show(viewOf(ChoreKind.MANUAL), "");
        phone.pointOn(".dial", 0.5);
        Map<String, Object> second = phone.pointOn(".dial [data-value='2']", 0.5);
        String page =
                "return [document.querySelector('main').scrollTop, visualViewport.scale, getSelection().toString()].join()";
        Object before = phone.run(page);
        phone.drag(List.of(phone.pointOn(".dial [data-value='1']", 0.5), second));
        awaitValuesSent("1,2");
        assertThat(phone.run("return document.querySelector('main').scrollTop > 0"))
                .as("a page that could scroll")
                .isEqualTo(true);
        assertThat(phone.run(page)).isEqualTo(before);

        phone.await(".dial[aria-valuenow='0']");
        phone.run("document.querySelector('.dial').focus()");
        phone.press(ARROW_RIGHT, ARROW_RIGHT, ARROW_LEFT);
        awaitValuesSent("1,2,1");

        JsonNode probe = viewOf(ChoreKind.PROBE);
        phone.show(probe, "");
        phone.run("document.querySelector('.grid').focus()");
        phone.press(ARROW_RIGHT);
        awaitValuesSent(Integer.toString(probe.findValue("walker").asInt() + 1));
    }

    private <O, V extends CrewView> void checkSeats(CrewGame<O, V> game) {
        MiniGameContext context = MiniGameContext.practice(game.info().definition(), Difficulty.MAX, List.of());
        Match<O, CrewAction, V> match = SharedMatch.start(
                        game, SharedMatch.seating(Setup.of(game, context, 1, Player.HUMAN), 2))
                .match();
        List<MatchStatus.Member> people = Stream.of("Ana", "Bo")
                .map(name -> new MatchStatus.Member(name, Presence.HERE, 0))
                .toList();
        for (int seat = 0; seat < people.size(); seat++) {
            MatchStatus status = new MatchStatus(
                    "id",
                    Message.literal("Job"),
                    context,
                    Player.FULL_SPEED,
                    MatchStage.PLAYING,
                    seat,
                    people,
                    List.of(),
                    List.of(),
                    0,
                    0,
                    2,
                    null,
                    null);
            check(
                    game.info().type() + "-hardest-" + seat,
                    Views.of(
                            "Ana",
                            Views.viewOf(hosted.ship()),
                            null,
                            new MatchUpdate(List.of(), status, match.view(new Seat(seat)), null)),
                    "");
        }
    }

    @Test
    void aShipInTroubleADamagedShipInPortAndACampaignsEndingFit() {
        List<ShipState> watch = Views.watch(Views.begin("the-gauntlet"), 10);
        ShipState threatened = Lists.find(
                watch, ship -> ShipTurns.threat(ship.seenFrom(Station.COMMAND)).isPresent());
        ShipState busiest = watch.stream()
                .max(Comparator.comparingInt(
                        ship -> ship.openTasks().size() + ship.activeIncidents().size()))
                .orElseThrow();
        JsonNode command = Views.of(
                "Ana", Views.viewOf(Views.seating(threatened, CrewSeat.of(Station.COMMAND))), null, MatchUpdate.NONE);
        Stream.of("calls", "course", "log").forEach(tab -> check("threat-" + tab, command, tab));
        check(
                "hand-busy",
                Views.of(
                        "Ana",
                        Views.viewOf(Views.seating(busiest, new CrewSeat.AsHand(HandId.OKAFOR))),
                        null,
                        MatchUpdate.NONE),
                "");

        ShipState refitted = Lists.find(
                Views.watch(Views.refittedLeg(), 20),
                ship -> ship.seenFrom(Station.COMMAND).sensors().contacts().size() > 1);
        check(
                "refits",
                Views.of(
                        "Ana",
                        Views.viewOf(Views.seating(refitted, CrewSeat.of(Station.COMMAND))),
                        null,
                        MatchUpdate.NONE),
                "course");

        List<Campaign> campaign = Views.campaign();
        check(
                "dock-damaged",
                Views.of(Lists.find(
                        campaign,
                        stage -> stage.history().legs() > 0 && stage.dock().isPresent())),
                "dock");
        check("chart-later", Views.of(campaign.get(campaign.size() / 2)), "chart");
        check("campaign-ending", Views.of(campaign.get(campaign.size() - 1)), "ending");
    }
}
