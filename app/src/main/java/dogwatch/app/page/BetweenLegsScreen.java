package dogwatch.app.page;

import dogwatch.app.page.view.Banner;
import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Header;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.PageAction;
import dogwatch.app.page.view.PageView;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.Position;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.campaign.CampaignText;
import dogwatch.viewmodels.campaign.EndingModel;
import dogwatch.viewmodels.campaign.Journal;
import dogwatch.viewmodels.campaign.PortModel;
import dogwatch.viewmodels.campaign.StatusLine;
import dogwatch.viewmodels.campaign.Voting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The screen between a campaign's legs, and at its end. */
final class BetweenLegsScreen {
    private static final Texts TEXTS = PageTexts.CAMPAIGN;

    private final Campaign campaign;
    private final PageScene scene;
    private final DebriefTab debrief;
    private final Voting voting;

    BetweenLegsScreen(CampaignView view, PageScene scene, DebriefTab debrief) {
        this.scene = scene;
        this.debrief = debrief;
        campaign = view.campaign();
        voting = Voting.aboard(debrief.ship(), view.votes(), scene.player(), false);
    }

    PageView view() {
        boolean atAStop = campaign.stage() == Campaign.Stage.AT_A_STOP;
        List<Tab> onward = new ArrayList<>();
        onward.add(atAStop ? new ChartTab(campaign, voting).tab() : ending());
        if (atAStop && campaign.dock().isPresent()) {
            onward.add(new DockTab(new PortModel(
                            campaign, voting, PortModel.saleable(scene.stores().get()), TEXTS))
                    .tab());
        }
        onward.add(ship());
        List<Press> goOn = List.of(Press.toTab(
                        "go-on",
                        TEXTS.get(atAStop ? "port.to_chart" : "arrival.done"),
                        Tone.CAUTION,
                        new Press.Place(onward.get(0).id(), ""))
                .main());
        List<Tab> tabs = new ArrayList<>(onward);
        if (campaign.history().legs() == 0) {
            tabs.add(0, opening(goOn));
        } else if (debrief.ship().now() > 0) {
            tabs.add(0, debrief.tab(goOn));
        }
        Position at = campaign.position();
        Header header = new Header(
                campaign.name(),
                scene.player(),
                Tone.CAUTION,
                Line.of(TEXTS.get("campaign.day", at.day()), Tone.INFO),
                List.of(
                        Reading.of(
                                TEXTS.get("bar.lead"),
                                TEXTS.get("days", at.lead()),
                                CampaignText.toneOfLead(at.lead())),
                        Reading.of(TEXTS.get("bar.credits"), campaign.ship().credits(), Tone.YELLOW)));
        PageView view =
                PageView.of("campaign-" + campaign.history().legs() + "-" + Keys.of(campaign.stage()), header, tabs);
        return campaign.over() ? view : view.withBanner(new Banner(whoDecides(), null, null, null, null));
    }

    private Line whoDecides() {
        List<StatusLine> votes = voting.lines(TEXTS);
        return new Line(
                votes.isEmpty()
                        ? voting.explanation(TEXTS)
                        : votes.stream().map(StatusLine::text).collect(Collectors.joining("; ")),
                Tone.VIOLET,
                Symbol.PERSON);
    }

    /** Returns the button for one of the crew's choices, which is a vote unless this player decides. */
    static Press press(String id, String label, CampaignCommand command, Campaign campaign, Voting voting) {
        Press press = Press.of(id, label, Tone.CAUTION, PageAction.of(command, campaign.step()))
                .saying(new Line(voting.tally(TEXTS, command).orElse(""), Tone.VIOLET, Symbol.PERSON));
        return voting.obstacle().map(why -> press.refusing(TEXTS.get(why))).orElse(press);
    }

    private Tab opening(List<Press> dock) {
        String shipKey = campaign.difficulty() == WatchDifficulty.HARD ? "ship_hard" : "ship";
        return new Tab(
                "opening",
                TEXTS.get("tab.story"),
                0,
                List.of(
                        Card.of("opening", TEXTS.get("opening.title"), Tone.CAUTION)
                                .withPicture(Picture.wide("campaign", "opening"))
                                .saying(Line.plain(TEXTS.get("opening.story"))),
                        rule("goal", campaign.chart().size() - 1),
                        rule("chase", campaign.position().lead()),
                        rule(shipKey, 0)),
                dock);
    }

    private static Card rule(String key, int figure) {
        return Card.of("opening-" + key, TEXTS.get("opening." + key), Tone.MUTED)
                .saying(Line.plain(TEXTS.get("opening." + key + ".text", figure)));
    }

    private Tab ending() {
        EndingModel model = new EndingModel(campaign, TEXTS);
        List<Card> cards = new ArrayList<>();
        cards.add(Card.of(
                        "campaign-ending",
                        model.title(),
                        campaign.stage() == Campaign.Stage.WON ? Tone.YELLOW : Tone.DANGER)
                .withPicture(Picture.wide("endings", "ending-" + model.picture()))
                .saying(
                        Line.muted(model.title().equals(model.caption()) ? "" : model.caption()),
                        Line.plain(model.story()),
                        Line.plain(campaign.stage() == Campaign.Stage.LOST ? TEXTS.get("end.for_good") : "")));
        if (campaign.over()) {
            List<Line> memories = Journal.memories(campaign, TEXTS).stream()
                    .flatMap(List::stream)
                    .map(Line::of)
                    .toList();
            cards.add(Card.of("memories", TEXTS.get("end.history"), Tone.VIOLET)
                    .saying(memories.isEmpty() ? List.of(Line.muted(TEXTS.get("end.no_history"))) : memories));
            cards.add(Card.of("figures", TEXTS.get("end.figures"), Tone.MUTED)
                    .withReadings(model.figures().stream()
                            .map(figure -> Reading.of(figure.name(), figure.value(), Tone.TEXT))
                            .toList()));
        } else {
            cards.add(Card.of("going-back", TEXTS.get("end.back"), Tone.CAUTION)
                    .saying(Line.allOf(model.goingBack()))
                    .offering(press("go-back", TEXTS.get("end.go_back"), new CampaignCommand.GoBack(), campaign, voting)
                            .main()));
        }
        return Tab.of("ending", TEXTS.get("tab.ending"), cards);
    }

    private Tab ship() {
        CampaignShip ship = campaign.ship();
        List<Reading> readings = new ArrayList<>();
        Stream.of(SystemId.values())
                .sorted(Comparator.comparing(id -> id != SystemId.HULL))
                .forEach(id -> readings.add(Reading.health(TEXTS.name("system", id), ship.health(id))));
        readings.add(Reading.health(TEXTS.get("gauge.reserve"), ship.reserve()));
        readings.add(Reading.outOfAHundred(TEXTS.get("gauge.morale"), ship.morale(), Tone.VIOLET));
        readings.add(Reading.of(TEXTS.get("gauge.parts"), ship.parts(), Tone.INFO));
        List<Card> cards = new ArrayList<>();
        cards.add(Card.of("petrel", TEXTS.get("ship.caption"), Tone.INFO)
                .withReadings(readings)
                .noting(Line.of(String.join(", ", CampaignText.losses(ship, TEXTS)), Tone.CAUTION)));
        ship.refits().forEach(refit -> cards.add(DockTab.cardOf("aboard-", refit)));
        campaign.now()
                .contracts()
                .forEach(
                        contract -> cards.add(Card.of("held-" + contract.id(), TEXTS.get(contract.title()), Tone.YELLOW)
                                .saying(Line.plain(CampaignText.terms(contract, TEXTS)))));
        for (Journal.Chapter chapter : Journal.chapters(campaign, TEXTS)) {
            cards.add(Card.of(
                            "journal-" + chapter.leg(),
                            TEXTS.get(
                                    chapter.leg() == 0 ? "journal.start" : "journal.leg", chapter.leg(), chapter.day()),
                            Tone.MUTED)
                    .saying(Line.allOf(chapter.lines())));
        }
        return Tab.of("ship", TEXTS.get("tab.ship"), cards);
    }
}
