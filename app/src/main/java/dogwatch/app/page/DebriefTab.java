package dogwatch.app.page;

import dogwatch.app.page.view.Card;
import dogwatch.app.page.view.Header;
import dogwatch.app.page.view.Line;
import dogwatch.app.page.view.PageView;
import dogwatch.app.page.view.Picture;
import dogwatch.app.page.view.Press;
import dogwatch.app.page.view.Reading;
import dogwatch.app.page.view.Tab;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.controls.Symbol;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryChoice;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.debrief.Award;
import dogwatch.viewmodels.debrief.Debrief;
import dogwatch.viewmodels.debrief.ScoreLines;
import dogwatch.viewmodels.debrief.StoryAccount;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A finished watch as one player sees it: the verdict, the ending, their own part, and then the crew's. */
record DebriefTab(ShipState ship, String player) {
    private static final Texts TEXTS = PageTexts.DEBRIEF;

    /** Returns the screen after a single watch, which has nothing else. */
    PageView alone() {
        Header header = new Header(
                TEXTS.get("debrief"), player, Tone.CAUTION, Line.of(TEXTS.get("debrief.wait"), Tone.INFO), List.of());
        return PageView.of("debrief", header, List.of(tab(List.of())));
    }

    Tab tab(List<Press> dock) {
        Debrief debrief = Debrief.of(ship);
        List<Card> cards = new ArrayList<>(List.of(verdict(debrief)));
        ship.ending()
                .ifPresent(ending -> cards.add(Card.of("ending", ending.title(), ending.won() ? Tone.GOOD : Tone.DANGER)
                        .saying(StoryAccount.lastWords(ship, TEXTS).stream()
                                .map(Line::muted)
                                .toList())
                        .saying(Line.plain(ending.text()))));
        cards.add(ownPart(debrief));
        WatchParts.objectives(ship).ifPresent(cards::add);
        if (!debrief.tallies().isEmpty()) {
            cards.add(Card.of("crew", TEXTS.get("debrief.crew"), Tone.MUTED)
                    .withReadings(debrief.tallies().stream()
                            .map(tally -> Reading.of(tally.name(), tally.points(), Tone.TEXT))
                            .toList())
                    .withFootnotes(
                            Award.of(debrief).stream().map(DebriefTab::lineOf).toList()));
        }
        for (StoryChoice choice : ship.story().choices()) {
            cards.add(cardOf(choice, cards.size()));
        }
        cards.add(Card.of("points", TEXTS.get("score.caption"), Tone.MUTED)
                .withReadings(ScoreLines.of(debrief, TEXTS).stream()
                        .filter(line -> line.points() != 0)
                        .map(line ->
                                Reading.of(line.source(), line.points(), line.points() < 0 ? Tone.DANGER : Tone.TEXT))
                        .toList()));
        return new Tab("debrief", TEXTS.get("debrief"), 0, cards, dock);
    }

    private Card verdict(Debrief debrief) {
        Tone tone = Tone.of(debrief.outcome());
        return Card.of("verdict", TEXTS.name("debrief", debrief.verdict()), tone)
                .withPicture(
                        debrief.outcome() == Outcome.FAILURE
                                ? Picture.wide("endings", "ending-wreck")
                                : Picture.wide(
                                        "space", "sky-" + Keys.of(ship.course().lane())))
                .saying(
                        Line.of(ship.scenario().name(), tone),
                        Line.plain(debrief.why(TEXTS)),
                        Line.muted(debrief.epilogue()))
                .withReadings(List.of(
                        Reading.of(TEXTS.get("score.total"), Scoring.of(ship).total(), tone)));
    }

    private Card ownPart(Debrief debrief) {
        Optional<Debrief.Tally> own = debrief.tallies().stream()
                .filter(tally -> tally.name().equals(player))
                .findFirst();
        List<Line> lines = new ArrayList<>();
        Award.of(debrief).stream()
                .filter(award -> award.name().equals(player))
                .map(DebriefTab::lineOf)
                .forEach(lines::add);
        own.ifPresent(tally -> {
            tally.inWords(TEXTS).forEach(words -> lines.add(Line.plain(words)));
            tally.entries()
                    .forEach(entry -> lines.add(new Line(
                            TEXTS.get(entry.task().plan().title()),
                            Tone.of(entry.outcome()),
                            entry.done() ? Symbol.TICK : Symbol.CROSS)));
        });
        ship.story().choices().stream()
                .filter(choice -> choice.by().contains(player))
                .forEach(choice -> lines.add(new Line(
                        TEXTS.get(choice.voted() ? "debrief.you_voted" : "debrief.you_chose", choice.answer()),
                        Tone.VIOLET,
                        Symbol.FLAG)));
        return Card.of("own-part", TEXTS.get("debrief.own_part"), Tone.YELLOW)
                .saying(lines.isEmpty() ? List.of(Line.muted(TEXTS.get("debrief.no_part"))) : lines)
                .withReadings(
                        own
                                .map(tally -> Reading.of(TEXTS.get("debrief.own_points"), tally.points(), Tone.YELLOW))
                                .stream()
                                .toList());
    }

    private static Line lineOf(Award award) {
        String key = "award." + Keys.of(award.kind());
        return new Line(
                TEXTS.get("debrief.award", TEXTS.get(key), TEXTS.get(key + ".why", award.name(), award.figure())),
                Tone.YELLOW,
                Symbol.STAR);
    }

    private static Card cardOf(StoryChoice choice, int number) {
        return Card.of("choice-" + number, TEXTS.get(choice.speaker().name()), Tone.VIOLET)
                .withPicture(Picture.of(choice.speaker()))
                .saying(
                        Line.plain(TEXTS.get(choice.question())),
                        new Line(TEXTS.get(choice.answer()), Tone.VIOLET, Symbol.TICK),
                        Line.muted(StoryAccount.who(choice, TEXTS)))
                .withFootnotes(StoryAccount.ledTo(choice, TEXTS).stream()
                        .map(line -> Line.of(line, Tone.INFO))
                        .toList());
    }
}
