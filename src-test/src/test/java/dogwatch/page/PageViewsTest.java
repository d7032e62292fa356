package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.wire.Commands;
import dogwatch.app.page.PageScreens;
import dogwatch.net.Hosted;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.viewmodels.kit.PredictedShip;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Builds every seat's view through whole watches and a campaign, and reads each for what a page could not show. */
class PageViewsTest {
    /** A bundle gives back the key of a text that it lacks, and leaves a slot that it has no argument for. */
    private static final Pattern NOT_WORDS = Pattern.compile("\\b[a-z_]{3,}\\.[a-z_]{3,}\\b|\\{\\d");

    private final Set<String> art = new TreeSet<>();

    private void read(JsonNode view) {
        for (String field : List.of("text", "title", "label", "name", "refusal", "words", "description", "caption")) {
            assertThat(view.findValuesAsText(field)).noneMatch(NOT_WORDS.asPredicate());
        }
        art.addAll(view.findValuesAsText("art"));
        for (JsonNode tab : view.get("tabs")) {
            assertThat(tab.get("cards").valueStream().map(card -> card.get("id").asText()))
                    .isNotEmpty()
                    .doesNotHaveDuplicates();
        }
    }

    private static void assertTheShipTakesEveryButton(JsonNode view, ShipState ship) {
        for (JsonNode action : view.get("tabs").findValues("action")) {
            if (action.path("kind").asText().equals("on_ship")) {
                assertThat(PredictedShip.refusal(ship, (RuleCommand) Commands.read(action.get("command"))))
                        .as("%s", action)
                        .isEmpty();
            }
        }
    }

    private void assertTheHostServesTheArt() {
        try (Hosted hosted = new Hosted(Hosted.GUARDED)) {
            assertThat(art).hasSizeGreaterThan(10).allSatisfy(path -> {
                hosted.passMillis(10);
                assertThat(new PageClient(hosted.server.localAddress(), "")
                                .get("/page/" + path)
                                .body())
                        .contains("<svg")
                        .doesNotContain("var(");
            });
        }
    }

    @Test
    @Slow
    void everyViewOfAWatchIsInWordsItsButtonsWorkAndItsArtIsServed() {
        for (ShipState start : List.of(Views.begin("the-gauntlet"), Views.refittedLeg())) {
            List<ShipState> watch = Views.watch(start, 20);
            for (CrewSeat seat : List.of(CrewSeat.of(Station.COMMAND), new CrewSeat.AsHand(HandId.TANAKA))) {
                PageScreens screens = new PageScreens(Views.GAMES);
                for (ShipState ship : watch) {
                    ShipState seated = Views.seating(ship, seat);
                    JsonNode view = Views.of(screens, "Ana", Views.viewOf(seated), null, MatchUpdate.NONE);
                    read(view);
                    assertTheShipTakesEveryButton(view, seated);
                }
            }
        }
        assertTheHostServesTheArt();
    }

    @Test
    @Slow
    void everyViewOfACampaignIsInWordsAndItsArtIsServed() {
        List<Campaign> stages = Views.campaign();
        assertThat(stages.get(stages.size() - 1).over()).isTrue();
        stages.forEach(campaign -> read(Views.of(campaign)));
        assertTheHostServesTheArt();
    }

    @Test
    void aForkThatIsNearCallsCommandToTheCourse() {
        ShipState near = Lists.find(
                Stream.iterate(
                                Views.seating(Views.begin("mercy-run"), CrewSeat.of(Station.COMMAND)),
                                ship -> ShipSimulation.advance(ship, 5000).state())
                        .limit(60)
                        .toList(),
                ship -> Views.of("Ana", Views.viewOf(ship), null, MatchUpdate.NONE)
                        .at("/banner/call/tab")
                        .asText()
                        .equals("course"));

        assertThat(ShipTravel.secondsToFork(near).orElseThrow()).isLessThanOrEqualTo(30);
    }

    @Test
    void aCallTakesTurnsWithAWarningOfAHit() {
        ShipState ship = Views.seating(Views.begin("cold-start"), CrewSeat.of(Station.COMMAND));
        ship = ShipSimulation.apply(
                        ship,
                        new GameMasterCommand.StartIncident(
                                Incident.Type.RAIDER, Incident.Severity.MODERATE, null, true))
                .state();
        ship = ShipSimulation.apply(ship, new GameMasterCommand.AskCrew(null, "Tea?", List.of("Yes", "No"), 120))
                .state();
        List<ShipState> warned = Views.watch(ship, 3).stream()
                .filter(each -> !each.sensors().warnings().isEmpty()
                        && !each.decisions().isEmpty())
                .limit(4)
                .toList();

        assertThat(warned)
                .extracting(each -> Views.of("Ana", Views.viewOf(each), null, MatchUpdate.NONE)
                        .at("/banner/call")
                        .isNull())
                .contains(true, false);
    }
}
