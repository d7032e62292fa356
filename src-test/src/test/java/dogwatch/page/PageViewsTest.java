package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.page.PageScreens;
import dogwatch.net.Hosted;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandId;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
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
    void everyViewOfAWatchIsInWordsAndItsArtIsServed() {
        for (String scenario : List.of("the-gauntlet", "dark-water")) {
            List<ShipState> watch = Views.watch(scenario, 20);
            for (CrewSeat seat : List.of(CrewSeat.of(Station.COMMAND), new CrewSeat.AsHand(HandId.TANAKA))) {
                PageScreens screens = new PageScreens(Views.GAMES);
                watch.forEach(ship -> read(
                        Views.of(screens, "Ana", Views.viewOf(Views.seating(ship, seat)), null, MatchUpdate.NONE)));
            }
        }
        assertTheHostServesTheArt();
    }

    @Test
    void soIsEveryViewOfACampaign() {
        List<Campaign> stages = Views.campaign();
        assertThat(stages.get(stages.size() - 1).over()).isTrue();
        stages.forEach(campaign -> read(Views.of(campaign)));
        assertTheHostServesTheArt();
    }
}
