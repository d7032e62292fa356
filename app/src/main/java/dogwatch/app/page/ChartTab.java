package dogwatch.app.page;

import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Figure;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.Sector;
import dogwatch.sim.campaign.model.Stop;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.scenario.Lane;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.campaign.CampaignText;
import dogwatch.viewmodels.campaign.ChartModel;
import dogwatch.viewmodels.campaign.Journal;
import dogwatch.viewmodels.campaign.PlannedRoute;
import dogwatch.viewmodels.campaign.RouteAdvice;
import dogwatch.viewmodels.campaign.StatusLine;
import dogwatch.viewmodels.campaign.Voting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The campaign's chart, with a card for whichever stop the player selects. */
record ChartTab(Campaign campaign, Voting voting) {
    private static final Texts TEXTS = PageTexts.CAMPAIGN;
    private static final double SECONDS_A_MINUTE = 60;

    Tab tab() {
        ChartModel model = new ChartModel(campaign);
        Sector sector = campaign.sector();
        String pursuer = TEXTS.get(
                "chart.bailiff",
                TEXTS.get("chart.pursuer"),
                campaign.position().lead() > 0
                        ? TEXTS.get("chart.astern", campaign.position().lead())
                        : campaign.position().lead() == 0
                                ? TEXTS.get("chart.level")
                                : TEXTS.get("chart.ahead", -campaign.position().lead()));
        Figure chart = new Figure.Chart(
                Picture.wide("chart", "sector-" + Keys.of(sector.kind())),
                sector.stops().stream().map(stop -> markOf(stop, model)).toList(),
                sector.ways().stream()
                        .map(way -> new Figure.Chart.Way(way.from(), way.to(), model.flown(way), model.open(way)))
                        .toList(),
                model.selected().id(),
                (double) model.pursuerMile() / Sector.MILES,
                pursuer);
        List<Card> cards = new ArrayList<>();
        cards.add(Card.of("chart", CampaignText.sector(campaign, TEXTS), Tone.CAUTION)
                .withFigure(chart));
        sector.stops().forEach(stop -> cards.add(cardOf(stop, model)));
        if (campaign.history().legs() > 0) {
            cards.add(Card.of("so-far", TEXTS.get("chart.so_far"), Tone.MUTED)
                    .saying(Line.allOf(Journal.lastLeg(campaign, TEXTS))));
        }
        return Tab.of("chart", TEXTS.get("chart.name"), cards);
    }

    private Optional<PlannedRoute> routeTo(Stop stop) {
        return PlannedRoute.to(campaign, stop.id()).stream().findFirst();
    }

    private static Picture pictureOf(Stop stop) {
        return Picture.icon("campaign", "stop-" + Keys.of(stop.kind()));
    }

    private Figure.Mark markOf(Stop stop, ChartModel model) {
        List<String> route = routeTo(stop).stream()
                .flatMap(each -> Stream.concat(
                        Stream.of(each.first().from()), each.ways().stream().map(Way::to)))
                .toList();
        return new Figure.Mark(
                stop.id(),
                TEXTS.get(stop.name()),
                pictureOf(stop),
                (double) stop.mile() / Sector.MILES,
                stop.across(),
                Keys.of(model.standing(stop)),
                route);
    }

    private Card cardOf(Stop stop, ChartModel model) {
        Optional<PlannedRoute> route = routeTo(stop);
        String standing = route.filter(each -> !each.next())
                .map(each -> TEXTS.get("chart.legs_away", each.ways().size()))
                .orElseGet(() -> TEXTS.name("chart.standing", model.standing(stop)));
        Card card = Card.of("stop-" + stop.id(), TEXTS.get(stop.name()), Tone.CAUTION)
                .withOnlyFor(stop.id())
                .withPicture(pictureOf(stop))
                .saying(Line.muted(TEXTS.get("chart.kind", TEXTS.name("stop", stop.kind()), standing)));
        return route.map(each -> withRoute(card, each, model.finale()))
                .orElseGet(() -> card.saying(
                        Line.plain(RouteAdvice.offerOf(stop, TEXTS)),
                        Line.muted(
                                model.standing(stop) == ChartModel.Standing.HERE
                                        ? ""
                                        : TEXTS.get("chart.no_way_back"))));
    }

    private Card withRoute(Card card, PlannedRoute route, boolean finale) {
        Lane lane = route.last().lane();
        String way = finale
                ? TEXTS.get("chart.lane", TEXTS.get("chart.roads"), TEXTS.get("chart.roads.effect"))
                : TEXTS.get("chart.lane", TEXTS.name("lane", lane), TEXTS.name("lane.effect", lane));
        Reading minutes = Reading.of(
                TEXTS.get("chart.figure.watch"),
                TEXTS.get("minutes", Math.round(route.seconds() / SECONDS_A_MINUTE)),
                Tone.TEXT);
        List<Line> notes = new ArrayList<>(Line.allOf(RouteAdvice.on(route, TEXTS)));
        route.wornSystems()
                .forEach(system -> notes.add(new Line(
                        TEXTS.get(
                                "chart.worn",
                                TEXTS.name("system", system),
                                TEXTS.get("chart.wear.figures", route.wearOn(system), route.healthAfter(system))),
                        Tone.MUTED,
                        Symbol.GEAR)));
        return card.saying(Line.plain(route.next() ? way : TEXTS.get("chart.last_leg", way)))
                .withReadings(
                        finale
                                ? List.of(minutes)
                                : List.of(
                                        Reading.of(
                                                TEXTS.get("chart.figure.days"),
                                                TEXTS.get("days", route.days()),
                                                Tone.TEXT),
                                        minutes,
                                        Reading.of(
                                                TEXTS.get("chart.figure.cost"),
                                                TEXTS.get("cr", route.cost()),
                                                Tone.YELLOW),
                                        Reading.of(
                                                TEXTS.get("chart.figure.lead"),
                                                route.lead() < 0
                                                        ? TEXTS.get("chart.figure.caught")
                                                        : TEXTS.get("days", route.lead()),
                                                CampaignText.toneOfLead(route.lead()))))
                .offering(route.next() ? List.of(setCourse(route)) : List.of())
                .withFootnotes(notes);
    }

    private Press setCourse(PlannedRoute route) {
        Stop end = route.end();
        Press press = BetweenLegsScreen.press(
                        "set-course",
                        TEXTS.get(voting.byVote() ? "chart.vote" : "chart.set_course"),
                        new CampaignCommand.SetCourse(end.id()),
                        campaign,
                        voting)
                .main();
        List<StatusLine> reasons = RouteAdvice.beforeLeaving(route, TEXTS);
        return reasons.isEmpty() || voting.obstacle().isPresent()
                ? press
                : press.withQuestion(new Press.Question(
                        TEXTS.get("chart.sure", end.name()), Line.allOf(reasons), TEXTS.get("warning.set_out")));
    }
}
