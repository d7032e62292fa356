package dogwatch.app.page;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.page.view.PageView;
import dogwatch.app.page.view.Press;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.phones.PhoneSeats;
import dogwatch.viewmodels.story.StoryLines;
import java.util.List;
import java.util.Optional;

/** Chooses and builds the screen for one page. It remembers which lines of the story and which sounds the page has had. */
public final class PageScreens {
    private final PageGames games;
    private final PageCues cues = new PageCues();
    private StoryLines story = new StoryLines();
    private String watchId = "";
    private Texts texts = PageTexts.HAND;

    public PageScreens(PageGames games) {
        this.games = games;
    }

    public PageView viewOf(PageScene scene) {
        ShipView seen = scene.seen(games);
        if (!watchId.equals(seen.watchId())) {
            watchId = seen.watchId();
            story = new StoryLines();
        }
        Optional<MatchStatus> match = Optional.ofNullable(scene.match().status())
                .filter(status -> games.has(status.context().minigameType()));
        story.hear(seen.state(), match.isEmpty());
        texts = match.map(status -> games.textsOf(status.context().minigameType()))
                .orElse(PageTexts.HAND);
        PageView view = match.map(status -> new MatchScreen(status, scene.match(), seen.state(), texts).view())
                .orElseGet(() -> outsideAMatch(scene, seen));
        return view.withSeat(scene.seat().map(CrewSeat::word).orElse(null))
                .withCue(cues.after(scene, seen.state(), texts));
    }

    /** Returns the last view as JSON, in which the markings of its controls are words. */
    public JsonNode inWords(PageView view) {
        return Json.treeInWords(view, texts);
    }

    private PageView outsideAMatch(PageScene scene, ShipView seen) {
        CrewSeat seat = scene.seat().orElse(null);
        if (scene.seating() && (seat == null || !PhoneSeats.suits(seat))) {
            return new SeatsScreen(scene, seen.state()).view();
        }
        List<Press> menu = scene.seating() ? List.of(SeatsScreen.giveUp(scene.player())) : List.of();
        if (!seen.state().running()) {
            DebriefTab debrief = new DebriefTab(seen.state(), scene.player());
            return scene.betweenLegs()
                    .map(open -> new BetweenLegsScreen(open, scene, debrief).view())
                    .orElseGet(debrief::alone)
                    .withMenu(menu);
        }
        WatchParts watch = new WatchParts(seen, requireNonNull(seat), scene.player(), story);
        HandId hand = seat.hand();
        return (hand == null ? new CommandScreen(watch).view() : new HandScreen(watch, hand).view())
                .withBanner(watch.banner())
                .withInvitation(MatchScreen.invitation(scene.match(), games).orElse(null))
                .withMenu(menu);
    }
}
